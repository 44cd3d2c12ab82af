import { max, maxIndex, min } from "d3-array";
import { lastMeasurement, PulseEmulator, weightedSum } from "../../emulator/pulse.js";
import { pulseCore } from "../firmware/pulse/core.js";
import { pairNames } from "../firmware/pulse/registers.js";
import { findRegister, writesOf } from "../firmware/register-map.js";
import { Stimulus } from "../firmware/stimulus.js";
import { STATUSES } from "../kernels/front-end.js";
/** What each stage of the emulator made of a trace, to hold against a waveform of the VHDL. */
function stageDump(settings, samples, result) {
    const lines = [`intake: ${samples.length} samples`];
    if (!settings || ["short", "long"].includes(result.status))
        return [...lines, `filter: ${result.status}`];
    const { frontEnd, discriminants } = settings;
    const measured = lastMeasurement();
    measured.measure(samples, frontEnd);
    const baseline = samples.subarray(0, frontEnd.baseline).reduce((sum, sample) => sum + sample, 0);
    lines[0] += ` from ${min(samples)} to ${max(samples)}; the first ${frontEnd.baseline} sum to ${baseline}`;
    if (result.status === "clipped")
        return [...lines, "filter: clipped"];
    const levels = measured.levels.subarray(0, samples.length);
    const highest = maxIndex(levels);
    lines.push(`filter: highest level ${levels[highest]} at ${highest}`, `timing: peak ${levels[measured.peak]} at ${measured.peak}, crossing ${result.crossing}, energy ${result.energy}`);
    if (result.crossing >= 0)
        lines.push(`window: starts at ${result.crossing - frontEnd.before}; kink ${measured.kink()}`);
    if (result.amplitudes.length > 0) {
        const sums = discriminants.map(({ weights }) => weightedSum(weights, measured.sums));
        const quotients = discriminants.map(({ offset }, pair) => result.amplitudes[pair] - offset);
        lines.push(`window: normaliser ${measured.normaliser}, weighted sums ${sums.join(", ")}`, `decision: quotients ${quotients.join(", ")}`);
    }
    return [...lines, `decision: ${result.status}`];
}
/** Builds a stimulus by doing everything to the emulator too, so that it holds the results to expect. */
export class PulseScript {
    stimulus;
    emulator;
    constructor(formats) {
        this.stimulus = new Stimulus(pulseCore(formats));
        this.emulator = new PulseEmulator(formats);
    }
    write(writes) {
        this.stimulus.write(writes);
        for (const write of writes)
            this.emulator.write(write);
    }
    /** Changes some registers of a channel and commits it. Returns the writes that undo that. */
    change(channel, writes) {
        const { map } = this.emulator;
        const before = writes.map(({ offset }) => ({ offset, value: this.emulator.read(offset) }));
        this.write([...writes, ...writesOf(map, "channel.commit", [map.identity], channel)]);
        return before;
    }
    /** A write that overlaps the samples sent next. */
    post(write) {
        this.stimulus.post(write);
        this.emulator.write(write);
    }
    read(offsets) {
        this.stimulus.read(offsets.map((offset) => ({ offset, value: this.emulator.read(offset) })));
    }
    /** Waits for all results, then reads these channels' counters. */
    readCounters(channels) {
        const { offset, stride, registers } = findRegister(this.emulator.map, "counters.species_0").block;
        this.stimulus.drain();
        for (const channel of channels)
            this.read(registers.map((register) => offset + channel * stride + register.offset));
    }
    /** Sends samples `from` to `to` of a trace. The core reads the channel with the first alone, so the others carry another. */
    send(channel, samples, from = 0, to = samples.length) {
        const rail = 2 ** this.emulator.formats.adcBits - 1;
        if (to === from)
            return;
        this.stimulus.send(to - from, (beat, port) => {
            const k = from + beat;
            return port === 0
                ? Math.min(samples[k], rail)
                : port === 1
                    ? channel + k
                    : Number(k === samples.length - 1);
        });
    }
    /** Expects a trace's result under the settings now in use. */
    expect(channel, samples, label) {
        const settings = this.emulator.settings(channel);
        const result = this.emulator.run(channel, samples);
        const { status, species, crossing, energy, longGate, shortGate } = result;
        const amplitudes = pairNames(this.emulator.formats.species).map((_, pair) => result.amplitudes[pair] ?? 0);
        this.stimulus.expect([channel, STATUSES.indexOf(status), species, crossing, energy, longGate, shortGate, ...amplitudes], () => [`  ${label}, stage by stage in the emulator:`, ...stageDump(settings, samples, result)].join("\n    "));
        return result;
    }
    trace(channel, samples, label) {
        this.send(channel, samples);
        return this.expect(channel, samples, label);
    }
}
