import type { BySelection } from "../shower/results.ts";
export declare function describeSelection(samples: readonly (readonly [name: string, BySelection<number>])[]): string;
