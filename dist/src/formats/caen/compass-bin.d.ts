import { type Recogniser } from "../format.ts";
export declare const recogniseCompassHeader: Recogniser;
export declare const recogniseHeaderlessCompass: Recogniser;
