import { type PulseChannel, type PulseDesign, type PulseOptions } from "../firmware/pulse/design.ts";
import { boundsByWordLength } from "../quantize/pulse-sizing.ts";
import type { ChannelError } from "../verify/pulse-agreement.ts";
import { type TraceBatches } from "../verify/pulse.ts";
import { type Verification, type VerifyOptions } from "../verify/verify.ts";
export interface PulseFirmware {
    readonly design: PulseDesign;
    /** By path in the output folder. */
    readonly files: Map<string, string | Uint8Array>;
}
export interface PulseVerification {
    readonly tolerance: number;
    readonly verification: Verification;
    /** By channel name. */
    readonly errors: ReadonlyMap<string, ChannelError>;
    readonly wordLengths: ReturnType<typeof boundsByWordLength>;
}
/** Quantizes the channels and renders the VHDL, the board files and the register documents. It writes nothing. */
export declare function pulseFirmware(channels: readonly PulseChannel[], options?: PulseOptions): PulseFirmware;
/**
 * Verifies firmware that is still in memory, from the text of its `.gos` files, on its own hard vectors and
 * any `traces`. A failed check throws, so that nothing is written.
 */
export declare function verifyPulseFirmware({ design, files }: PulseFirmware, traces?: TraceBatches, options?: Omit<VerifyOptions, "files" | "reader">): Promise<PulseVerification>;
/** `update.gos` and `update-verify.gos` (and so on for further crates), which load the named channels alone. */
export declare const updateFiles: (design: PulseDesign, channels: Iterable<string>) => Map<string, string>;
