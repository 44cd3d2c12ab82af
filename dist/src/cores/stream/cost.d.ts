import type { StreamDesign } from "./design.ts";
export declare const streamLuts: ({ formats, channelCount }: StreamDesign) => number;
