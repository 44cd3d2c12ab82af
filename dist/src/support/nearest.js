import { closest, distance } from "fastest-levenshtein";
/** A sentence to append to a message, such as ` Did you mean "method"?`; empty if no candidate is near. */
export function didYouMean(name, candidates) {
    if (candidates.length === 0)
        return "";
    const typed = name.toLowerCase();
    const lowered = candidates.map((candidate) => candidate.toLowerCase());
    const nearest = lowered.find((each) => typed.length > 2 && each.startsWith(typed)) ?? closest(typed, lowered);
    const near = nearest.startsWith(typed) ||
        distance(typed, nearest) <= Math.min(Math.ceil(typed.length / 3), typed.length - 1);
    return near ? ` Did you mean "${candidates[lowered.indexOf(nearest)]}"?` : "";
}
