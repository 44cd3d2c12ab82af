import type { PulseResult } from "../../../emulator/pulse/decision.ts";
import type { Datapath } from "./datapath.ts";
/** For the result that the kernel has just given. None if its trace did not get as far as the cuts. */
export declare function amplitudesFromSums({ amplitudes }: PulseResult, datapath: Datapath | undefined): number[];
