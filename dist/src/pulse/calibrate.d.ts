import type { CalibratedChannel, RefusedChannel } from "./calibration.ts";
import type { Settings } from "./settings.ts";
type Bookkeeping = "name" | "traces" | "sampled" | "settings" | "place";
export type ChannelResult = Omit<CalibratedChannel, Bookkeeping> | Omit<RefusedChannel, Bookkeeping>;
/** Calibrates one channel from unlabelled traces. The same traces and settings give the same result. */
export declare function calibrateChannel(traces: readonly Uint16Array[], settings?: Settings): ChannelResult;
export {};
