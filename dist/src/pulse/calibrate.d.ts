import { TraceSet } from "../kernels/traces.ts";
import type { CalibratedChannel, RefusedChannel } from "./calibration.ts";
import type { Settings } from "./settings.ts";
type Bookkeeping = "name" | "traces" | "sampled" | "settings" | "place";
export type ChannelResult = Omit<CalibratedChannel, Bookkeeping> | Omit<RefusedChannel, Bookkeeping>;
/** Call it inside `withTables`. */
export declare function calibrateTraces(traces: TraceSet, settings: Settings): ChannelResult;
/**
 * Calibrates one channel from unlabelled traces; of more than 1 GiB, from an even sample of that size. The same traces
 * and settings give the same result.
 */
export declare function calibrateChannel(traces: readonly Uint16Array[], settings?: Settings): ChannelResult;
export {};
