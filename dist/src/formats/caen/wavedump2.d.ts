import { type Recogniser } from "../format.ts";
export declare const recogniseWaveDump2: Recogniser;
export declare const recogniseWaveDump2Text: Recogniser;
