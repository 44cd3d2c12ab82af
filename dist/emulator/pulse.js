// The pulse core, bit for bit. It knows the core's formats and what was written to its registers, nothing else.
import { CHANNELS, pulseRegisterMap, stagedChannel } from "../src/firmware/pulse/registers.js";
import { RegisterImage } from "../src/firmware/register-image.js";
import { findRegister, offsetOf, } from "../src/firmware/register-map.js";
import { toSigned } from "../src/fixed/index.js";
import { Measurement, STATUSES, PULSE_LIMITS } from "../src/kernels/front-end.js";
const untimed = (status) => ({
    status,
    species: 0,
    crossing: -1,
    energy: 0,
    longGate: 0,
    shortGate: 0,
    amplitudes: [],
});
let shared;
/** What the front end found in the last trace that any emulator ran. All share it: each has megabytes of buffers. */
export const lastMeasurement = () => (shared ??= new Measurement());
/** Whether settings lie in the ranges that the register map states. Outside them the hardware's result is not defined. */
function isDefined({ frontEnd, bands }, samples) {
    const { baseline, filter, minLength, segments, pileup, longGate, shortGate } = frontEnd;
    const within = (value, most) => value >= 1 && value <= most;
    return (within(baseline, Math.min(minLength, PULSE_LIMITS.baseline)) &&
        within(filter, PULSE_LIMITS.filter) &&
        within(segments.reduce((sum, length) => sum + length, 0), samples) &&
        !segments.includes(0) &&
        Math.max(longGate[1], shortGate[1]) <= segments.length &&
        pileup.step >= 1 &&
        bands.length >= 1);
}
/** The exact sum of weight × segment sum. */
export const weightedSum = (weights, sums) => weights.reduce((total, weight, segment) => total + BigInt(weight) * BigInt(sums[segment]), 0n);
/** One board's core. */
export class PulseEmulator {
    formats;
    map;
    #staging;
    #commits;
    #inUse = [];
    #counters;
    #samples;
    #quotientScale;
    constructor(formats, writes = [], map = pulseRegisterMap(formats)) {
        this.formats = formats;
        this.map = map;
        this.#staging = new RegisterImage(map);
        this.#commits = Array.from({ length: CHANNELS }, (_, channel) => offsetOf(map, "channel.commit", channel));
        const { offset, stride } = findRegister(map, "counters.species_0").block;
        this.#counters = { first: offset, stride, counts: new Uint32Array(CHANNELS * stride) };
        this.#samples = 2 ** formats.positionBits;
        this.#quotientScale = 2 ** (formats.amplitudeFraction - formats.weightFraction);
        for (const write of writes)
            this.write(write);
    }
    /** A bus write. A commit takes effect for the next trace; settings outside their ranges disable the channel. */
    write(write) {
        this.#staging.write(write);
        const channel = this.#commits.indexOf(write.offset);
        if (channel < 0 || this.#staging.read(write.offset) !== this.map.identity)
            return;
        const settings = stagedChannel(this.#staging, this.formats.species, channel);
        this.#inUse[channel] = settings && isDefined(settings, this.#samples) ? settings : undefined;
    }
    /** A bus read, with no commit pending. */
    read(offset) {
        const { first, counts } = this.#counters;
        return offset >= first && offset < first + counts.length
            ? counts[offset - first] % 2 ** 31
            : this.#staging.read(offset);
    }
    /** The set that a channel is running; undefined if it is disabled. */
    settings(channel) {
        return this.#inUse[channel];
    }
    run(channel, samples) {
        const result = this.#process(this.#inUse[channel], samples);
        const counter = result.status === "ok" ? result.species : this.formats.species - 1 + STATUSES.indexOf(result.status);
        this.#counters.counts[channel * this.#counters.stride + counter]++;
        return result;
    }
    #process(settings, samples) {
        if (!settings)
            return untimed("disabled");
        if (samples.length > this.#samples)
            return untimed("long");
        const measurement = lastMeasurement();
        let status = measurement.measure(samples, settings.frontEnd);
        if (status === "short" || status === "clipped")
            return untimed(status);
        const { crossing, energy, longGate, shortGate, normaliser, sums } = measurement;
        const amplitudes = [];
        let species = 0;
        if (status === "ok") {
            for (const { weights, offset } of settings.discriminants)
                amplitudes.push(toSigned(offset + this.#quotient(weights, sums, normaliser), this.formats.amplitudeBits));
            const decision = this.#decide(settings, amplitudes, energy);
            if (typeof decision === "number")
                species = decision;
            else
                status = decision;
        }
        return { status, species, crossing, energy, longGate, shortGate, amplitudes };
    }
    /** floor(sum / normaliser) in the amplitude's steps. Doubles settle it unless it lies within their error of a step. */
    #quotient(weights, sums, normaliser) {
        let sum = 0;
        let magnitude = 0;
        for (let segment = 0; segment < weights.length; segment++) {
            const product = weights[segment] * sums[segment];
            sum += product;
            magnitude += Math.abs(product);
        }
        const scale = this.#quotientScale / normaliser;
        const doubt = (weights.length + 4) * Number.EPSILON * magnitude * scale;
        const quotient = Math.floor(sum * scale - doubt);
        if (quotient === Math.floor(sum * scale + doubt))
            return quotient;
        const dividend = weightedSum(weights, sums) << BigInt(this.formats.amplitudeFraction - this.formats.weightFraction);
        const divisor = BigInt(normaliser);
        return Number(dividend / divisor - (dividend % divisor < 0n ? 1n : 0n));
    }
    #decide({ bands }, amplitudes, energy) {
        let band = 0;
        for (let k = 1; k < bands.length; k++)
            if (energy >= bands[k].from)
                band = k;
        const { species } = this.formats;
        let loses = 0;
        for (let higher = 1, pair = 0; higher < species; higher++) {
            for (let lower = 0; lower < higher; lower++, pair++) {
                const { low, cut, high } = bands[band].cuts[pair];
                if (amplitudes[pair] < low || amplitudes[pair] >= high)
                    return "outlier";
                loses |= 1 << (amplitudes[pair] < cut ? higher : lower);
            }
        }
        for (let k = 0; k < species; k++)
            if ((loses & (1 << k)) === 0)
                return k;
        return "ambiguous";
    }
}
