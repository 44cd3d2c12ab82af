/** Fewer pulses than this cannot show two peaks with a valley between them. */
export const MIN_PULSES = 50;
/** A channel cannot be given weights that deserve trust. The other channels go on. */
export class Refusal extends Error {
    reason;
    constructor(reason, detail) {
        super(detail);
        this.reason = reason;
    }
}
export function requirePulses(count, what) {
    if (count < MIN_PULSES)
        throw new Refusal("too-few-pulses", `${count} ${what}; at least ${MIN_PULSES} are needed`);
}
