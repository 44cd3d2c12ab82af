import { type CalibrateOptions } from "./calibrate.ts";
/** Writes a commented configuration with the values that the files give, and a JSON Schema for editors beside it. */
export declare function init(files: readonly string[], path: string, options?: Pick<CalibrateOptions, "reader" | "observer">): Promise<void>;
