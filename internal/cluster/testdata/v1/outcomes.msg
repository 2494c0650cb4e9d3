{"version":1,"kind":"answer","job":"JOB","task":2,"worker":"W","cores":2}
[{"s":"solved","p":"CA==","o":true,"b":1,"a":"idastar","h":"pattern","x":2,"e":1,"g":3,"ns":1000}]
