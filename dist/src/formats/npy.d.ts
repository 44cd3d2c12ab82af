import { type Recogniser } from "./format.ts";
export declare const recogniseNpy: Recogniser;
