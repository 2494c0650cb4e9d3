{"version":1,"kind":"subtree","job":"JOB","task":1}
{"width":2,"board":[1,2,0,3],"goal":[1,2,3,0],"metric":"single","bound":1,"tier":2,"rules":"0123456789abcdef","subtree":"01"}
