import type { Census } from "./search/species.ts";
import type { Settings } from "./settings.ts";
/** In ADC counts. Where the species share too little of the spectrum, it is all of it. */
export declare function energyRange({ shapes, labels }: Census, species: number, settings: Settings): [from: number, to: number];
