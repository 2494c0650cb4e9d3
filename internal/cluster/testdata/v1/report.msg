{"version":1,"kind":"answer","job":"JOB","task":1,"worker":"W","cores":2}
{"path":"012","too_large":true,"expanded":3,"generated":7}
