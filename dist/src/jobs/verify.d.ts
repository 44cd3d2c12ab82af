import { type Verification, type VerifyOptions } from "../verify/verify.ts";
export interface VerifyJobOptions extends VerifyOptions {
    /** Also write the checks to this file, as JUnit XML. */
    readonly junit?: string;
}
/** Checks an output folder of any kind. A failed check is a result, not an exception: look at `passed`. */
export declare function verify(directory: string, options?: VerifyJobOptions): Promise<Verification>;
