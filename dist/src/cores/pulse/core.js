import { indexBits } from "../../fixed/index.js";
import { speciesPairs } from "./datapath.js";
import { amplitudeCount, amplitudeNames, hasPart, widthsOf } from "./formats.js";
import { CHANNELS, pulseRegisterMap } from "./registers.js";
import { PULSE_LIMITS, TRIGGER_LIMITS } from "./settings.js";
import { STATUSES } from "./statuses.js";
/** The decision stage divides, shifts by up to 31 places and finds the band in this many clocks. */
export const dividingClocks = ({ amplitudeBits, bandBits }) => Math.max(32, amplitudeBits, 2 ** bandBits + 2);
export const speciesBits = ({ species }) => Math.max(2, indexBits(species));
/** Pipeline registers and hand-overs from intake to decision. */
const FIXED_CLOCKS = 110;
/** A hit's window is read a pretrigger late, behind the trigger's own pipeline. */
const HIT_CLOCKS = TRIGGER_LIMITS.pretrigger + 16;
/**
 * The last sample waits as long as the baseline took; timing takes up to a clock a sample; the window's pass runs
 * from as much as a trace before the crossing to the trace's end.
 */
function latencyOf(formats) {
    const samples = 2 ** formats.positionBits;
    const cutClocks = 4 * amplitudeCount(formats) + formats.vetoes * (3 + 2 * amplitudeCount(formats));
    return (Math.min(samples, PULSE_LIMITS.baseline) +
        3 * samples +
        dividingClocks(formats) +
        cutClocks +
        (formats.trigger ? HIT_CLOCKS : 0) +
        FIXED_CLOCKS);
}
export function pulseCore(formats) {
    const { energyBits, gateBits, chargeBits } = widthsOf(formats);
    const channelBits = indexBits(CHANNELS);
    const signed = (name, bits, description) => ({
        name,
        bits,
        signed: true,
        description: `signed; ${description}`,
    });
    return {
        map: pulseRegisterMap(formats),
        inputs: [
            { name: "in_sample", bits: formats.adcBits, description: "a raw ADC sample, unsigned" },
            { name: "in_channel", bits: channelBits, description: "read with the first sample of a trace" },
            { name: "in_last", bits: 1, flag: true, description: "high with the last sample of a trace" },
        ],
        outputs: [
            { name: "out_channel", bits: channelBits, description: "as it came in" },
            {
                name: "out_status",
                bits: indexBits(STATUSES.length),
                description: "0 is ok; the others are in the types package",
            },
            { name: "out_species", bits: speciesBits(formats), description: "0 unless the status is ok" },
            signed("out_crossing", formats.positionBits + 1, "the last sample below the constant fraction, or -1"),
            signed("out_energy", energyBits, "ADC counts x 5 x baseline x filter squared"),
            signed("out_long_gate", gateBits, "the sum of the filtered samples in the long gate"),
            signed("out_short_gate", gateBits, "the same for the short gate"),
            ...amplitudeNames(formats).map((name, k) => {
                const pair = speciesPairs(formats.species).at(k);
                const meaning = pair ? `0 at species ${pair[0]}, 1 at species ${pair[1]}` : "for the vetoes";
                return signed(`out_amplitude_${name}`, formats.amplitudeBits, `${formats.amplitudeFraction} fraction bits; ${meaning}`);
            }),
            ...(hasPart(formats, "charge")
                ? [signed("out_charge", chargeBits, "the pulse's light: a sum of filtered samples, or a trapezoid")]
                : []),
        ],
        hasInReady: true,
        hasOutReady: true,
        latency: latencyOf(formats),
    };
}
/** Among the outputs. */
const FIRST_AMPLITUDE = 7;
/** A result in the order of the core's outputs. */
export function portsOf(input, result, formats) {
    const { status, species, crossing, energy, longGate, shortGate, charge, amplitudes } = result;
    const ports = [input, STATUSES.indexOf(status), species, crossing, energy, longGate, shortGate];
    for (let k = 0; k < amplitudeCount(formats); k++)
        ports.push(amplitudes[k] ?? 0);
    if (hasPart(formats, "charge"))
        ports.push(charge);
    return ports;
}
/** The inverse, but that amplitudes which the trace does not have are 0. */
export function resultOf(ports, formats) {
    const [, status, species, crossing, energy, longGate, shortGate] = ports;
    const end = FIRST_AMPLITUDE + amplitudeCount(formats);
    const amplitudes = ports.slice(FIRST_AMPLITUDE, end);
    const charge = hasPart(formats, "charge") ? ports[end] : 0;
    return { status: STATUSES[status], species, crossing, energy, longGate, shortGate, charge, amplitudes };
}
/** Sends samples `from` to `to` of a trace. The core reads the channel with the first alone, so the others carry another. */
export function sendTrace(stimulus, input, samples, from = 0, to = samples.length) {
    const rail = 2 ** stimulus.core.inputs[0].bits - 1;
    if (to === from)
        return;
    stimulus.send(to - from, (beat, port) => {
        const k = from + beat;
        return port === 0
            ? Math.min(samples[k], rail)
            : port === 1
                ? input + k
                : Number(k === samples.length - 1);
    });
}
