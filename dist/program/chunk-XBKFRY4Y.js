const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
var CALIBRATION_FILE="calibration.json",REPORT_FILE="report.html";export{CALIBRATION_FILE,REPORT_FILE};
