import type { BandPeaks, SpeciesPeak } from "./bands.ts";
import type { CalibratedBand, Peak } from "./calibration.ts";
export declare const peakOfPair: ({ pulses, means, sigmas }: SpeciesPeak, pair: number) => Peak;
/** The cut with the fewest errors: as many widths from one peak as from the other, then moved towards the rarer. */
export declare function cutBetween(zero: Peak, one: Peak): number;
/**
 * `overall` holds the peaks in the energy range. A band's limits follow its own widths, but not far past those:
 * a pulse a whole gap beyond a peak says little for it.
 */
export declare function cutBand({ from, peaks }: BandPeaks, overall: readonly SpeciesPeak[], unit: number): CalibratedBand;
