export declare const CALIBRATION_FILE = "calibration.json";
export declare const REPORT_FILE = "report.html";
