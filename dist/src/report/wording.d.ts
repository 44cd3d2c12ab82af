export declare const NONE = "\u2013";
/** Three significant digits unless told otherwise, and never fewer than the whole part. */
export declare function rounded(value: number | undefined, digits?: number): string;
export declare const whole: (value: number) => string;
export declare const counted: (count: number, one: string, several?: string) => string;
/** Rounding never makes a share read as none or all. */
export declare function percent(share: number | undefined): string;
export declare const range: (from: number, to: number) => string;
/** Control characters and direction overrides would hide in a page and spoil a saved SVG: show their codes. */
export declare const visible: (text: string) => string;
