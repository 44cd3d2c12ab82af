// The part of the pulse report that a firmware engineer reads.
import { min, sum } from "d3-array";
import { checksTable, toleranceRule, wordLengthFigure } from "../numerics.js";
import { counted, whole } from "../wording.js";
/** More full-sized markers would cover each other. */
const MOST_MARKERS = 64;
function timingRows({ latency }, { adcBits, positionBits, trigger }) {
    const [clocks, samples] = [counted(latency, "clock"), whole(2 ** positionBits)];
    return trigger
        ? [
            ["Input", `a ${adcBits}-bit sample of every channel each clock`],
            ["Latency", `${clocks} from a hit's window to its record, if no other waits`],
            ["Window", `up to ${samples} averaged samples`],
        ]
        : [
            ["Input", `a ${adcBits}-bit sample each clock`],
            ["Latency", `at most ${clocks} after the last sample`],
            ["Trace", `up to ${samples} samples`],
        ];
}
function coreTable(hardware, formats) {
    const { core, configuration } = hardware;
    const { boards } = configuration;
    const stored = sum(core.map.blocks, (block) => sum(block.registers, ({ bits, count = 1, readOnly }) => readOnly ? 0 : bits * count * (block.count ?? 1)));
    const writes = sum(boards, (board) => board.writes.length);
    const { species, bandBits, segmentBits, weightBits, amplitudeBits } = formats;
    return {
        kind: "table",
        title: "Core",
        caption: "The size is an estimate. pidforge synth counts LUTs, flip-flops, multipliers and block RAMs, and with --clock finds its speed.",
        rows: [
            ["Entity", core.map.name],
            ["Size", `about ${whole(Number(hardware.estimatedLuts().toPrecision(2)))} LUTs of an ECP5`],
            ...timingRows(core, formats),
            [
                "A channel holds",
                `${species} species, ${2 ** bandBits} energy bands, ${whole(2 ** segmentBits)} weights a pair`,
            ],
            ["Word lengths", `weights ${weightBits} bits, PSD parameter ${amplitudeBits} bits`],
            ["Register memory", `${whole(stored / 1024)} kbit, at ${core.map.addressBits}-bit word addresses`],
            ["Configuration", `${counted(writes, "write")} to ${counted(boards.length, "board")}`],
        ],
    };
}
function portsTable({ inputs, outputs, lines = [] }) {
    const row = ({ name, bits, count, description }) => [
        name,
        count ? `${count} × ${bits}` : `${bits}`,
        description,
    ];
    return {
        kind: "table",
        title: "Ports",
        wide: true,
        caption: "Beside the clocks, the reset, the handshakes and the register bus.",
        columns: ["Port", "Bits", "Meaning"],
        rows: [...inputs, ...outputs, ...lines].map(row),
    };
}
function errorsFigure({ errors, tolerance }) {
    const bounds = [...errors.values()].map(({ bound }) => bound);
    const diagonal = [min(bounds) / 2, tolerance];
    return {
        kind: "figure",
        title: "Quantization error of every channel",
        caption: "Floating point against the emulator loaded from board.gos. Every channel must lie below the diagonal " +
            "and left of the tolerance. Point at one for its name.",
        x: { label: "Proven bound (PSD parameter)", log: true },
        y: { label: "Largest measured error", log: true },
        layers: [
            { kind: "line", x: diagonal, y: diagonal, name: "error = bound", colour: 1 },
            { ...toleranceRule(tolerance), axis: "x" },
            {
                kind: errors.size > MOST_MARKERS ? "cloud" : "markers",
                x: bounds,
                y: [...errors.values()].map(({ maxError }) => maxError ?? NaN),
                titles: [...errors.keys()],
                name: "a channel",
                colour: 0,
            },
        ],
    };
}
export function pulseFirmwareSection(firmware) {
    const { errors, wordLengths, tolerance, verification, hardware, formats } = firmware;
    const caption = "The proven bound as one word's length varies. The marker is the length in the core, which leaves room for a later calibration. The amplitude is the PSD parameter.";
    return {
        title: "Firmware",
        blocks: [
            coreTable(hardware, formats),
            ...(errors.size > 1 ? [errorsFigure(firmware)] : []),
            { ...wordLengthFigure(wordLengths, tolerance, "PSD parameter"), caption },
            portsTable(hardware.core),
            { ...checksTable(verification), wide: true },
        ],
    };
}
