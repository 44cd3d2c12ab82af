import { type Status } from "../kernels/front-end.ts";
import type { Rows } from "../kernels/table.ts";
import type { TraceSet } from "../kernels/traces.ts";
import type { Scored } from "./bands.ts";
import type { Datapath } from "./datapath.ts";
/** `measured` are the traces that `scored` holds, which are nearly all; only the others go through the chain again. */
export declare function countStatuses(datapath: Datapath, traces: TraceSet, measured: Rows, scored: Scored): Partial<Record<Status, number>>;
