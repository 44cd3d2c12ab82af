// Names that a job needs before it loads the modules that write these files.

export const CALIBRATION_FILE = "calibration.json";
export const REPORT_FILE = "report.html";
