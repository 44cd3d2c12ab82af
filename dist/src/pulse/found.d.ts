import type { CalibratedChannel } from "./calibration.ts";
/** What a calibration chose, in the terms in which a user can set it. */
export declare const settingsFound: ({ adcBits, frontEnd, energyRange }: CalibratedChannel) => {
    polarity: "negative" | "positive";
    adcBits: 12 | 14;
    baseline: number;
    filter: number;
    fraction: number;
    window: {
        before: number;
        after: number;
    };
    energyRange: [number, number];
};
/** That of the method on the board. */
export declare const meritOf: ({ comparison, method, separation, }: Pick<CalibratedChannel, "comparison" | "method" | "separation">) => number;
