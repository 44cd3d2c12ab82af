import { pulseCore } from "../pulse/core.js";
/** With this a node of the table core fits two registers. */
const MAX_BITS = 31;
/** The channel is among them since energies and gate sums are on each channel's own scale. */
const SOURCES = [
    ["amplitude", "out_amplitude_0_1", (result) => result.amplitudes[0] ?? 0],
    ["energy", "out_energy", (result) => result.energy],
    ["long_gate", "out_long_gate", (result) => result.longGate],
    ["short_gate", "out_short_gate", (result) => result.shortGate],
    ["channel", "out_channel", (_, channel) => channel],
];
export function pulseInputs(formats) {
    const { outputs } = pulseCore(formats);
    return SOURCES.map(([name, port, raw]) => {
        const { bits, signed } = outputs.find((output) => output.name === port);
        const shift = Math.max(0, bits - MAX_BITS);
        return {
            name,
            port,
            portBits: bits,
            shift,
            type: `${signed ? "int" : "uint"}${bits - shift}`,
            read: (result, channel) => Math.floor(raw(result, channel) / 2 ** shift),
        };
    });
}
