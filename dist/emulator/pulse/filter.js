import { DROOP_FRACTION } from "../../src/kernels/constants.js";
import { zeroIntegers } from "../../src/support/scratch.js";
/** Each sample less the baseline's mean, times the baseline's length. */
function centred({ upright, baselineSum }, baseline) {
    const values = zeroIntegers(upright.length);
    for (let k = 0; k < values.length; k++)
        values[k] = baseline * upright[k] - baselineSum;
    return values;
}
/** moving_sum.vhd: the sum of the last `taps` values, which are 0 before the trace. */
function movingSum(values, taps) {
    const sums = zeroIntegers(values.length);
    for (let k = 0, total = 0; k < values.length; k++) {
        total += values[k] - (k < taps ? 0 : values[k - taps]);
        sums[k] = total;
    }
    return sums;
}
/** banks.vhd: a read before the trace gives 0, and one after it the last sample. */
export const readBank = (bank, cursor) => cursor < 0 ? 0 : bank[Math.min(cursor, bank.length - 1)];
/** The first highest sample from `first` to `last`. */
export function findPeak(bank, first, last) {
    let peak = first;
    for (let k = first; k <= last; k++)
        if (bank[peak] < bank[k])
            peak = k;
    return peak;
}
function statusOf({ upright, clipped }, settings, bankSamples) {
    if (upright.length > bankSamples)
        return "long";
    if (upright.length < settings.minLength)
        return "short";
    return clipped ? "clipped" : "ok";
}
/** tail.vhd: what lies above the pedestal in the baseline is a tail, and sinks by a known share of itself. */
function cancelTail(bank, excess, { settings, droopSlopes }) {
    const { baseline, droopStart, droopStepLog2 } = settings;
    const share = excess / 2 ** DROOP_FRACTION;
    bank.fill(0, 0, baseline);
    for (let k = baseline, droop = droopStart; k < bank.length; k++) {
        // The product has at most 52 bits, so a double holds it.
        bank[k] += Math.floor(share * droop);
        const piece = (k - baseline) >> droopStepLog2;
        if (piece < droopSlopes.length)
            droop += droopSlopes[piece];
    }
}
export function filter(taken, channel, bankSamples) {
    const { settings } = channel;
    const status = statusOf(taken, settings, bankSamples);
    if (status !== "ok")
        return { status, bank: new Int32Array(0), peak: 0 };
    const bank = movingSum(movingSum(centred(taken, settings.baseline), settings.filter), settings.filter);
    if (settings.cancelTail)
        cancelTail(bank, taken.excess, channel);
    return { status, bank, peak: findPeak(bank, 0, bank.length - 1) };
}
