/** A sentence to append to a message, such as ` Did you mean "method"?`; empty if no candidate is near. */
export declare function didYouMean(name: string, candidates: readonly string[]): string;
