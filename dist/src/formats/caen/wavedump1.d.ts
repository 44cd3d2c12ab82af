import { type Reader, type Recogniser } from "../format.ts";
import type { ByteSource } from "../source.ts";
export declare const recogniseWaveDump1: Recogniser;
export declare function bareSamplesReader(source: ByteSource, recordLength: number): Reader;
export declare const recogniseWaveDump1Text: Recogniser;
