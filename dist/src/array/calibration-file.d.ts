import { type Calibration } from "../pulse/calibration.ts";
/** One line per field of a channel: small for thousands of channels, and still easy to search and compare. */
export declare function calibrationFiles({ channels, ...head }: Calibration): Map<string, string>;
/** `path` is a calibration file, or a folder that holds one. */
export declare const calibrationPath: (path: string) => string;
export declare function readCalibration(fileOrFolder: string): Promise<Calibration>;
