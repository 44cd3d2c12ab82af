export declare const twoTo: (exponent: number) => number;
