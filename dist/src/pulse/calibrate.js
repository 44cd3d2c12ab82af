// One channel, from raw traces to weights and cuts, or to the reason why it gets none.
import { max } from "d3-array";
import { MAX_BANDS, MAX_EXTRAS, MAX_RECORD_LENGTH, MAX_TRACE_LENGTH, MAX_VETOES, toDatapath, } from "../cores/pulse/datapath.js";
import { energyUnit } from "../cores/pulse/settings.js";
import { NO_CLASS } from "../kernels/table.js";
import { forChannel } from "../kernels/workspace.js";
import { withCharge } from "./charge.js";
import { CRITERIA } from "./criteria.js";
import { croppedRecording } from "./crop.js";
import { driftReference, driftShapes } from "./drift/shapes.js";
import { spectraOf } from "./drift/spectrum.js";
import { scaleWarnings } from "./energy-scale.js";
import { runMethods } from "./methods/all.js";
import { leakageOf, speciesNames } from "./names.js";
import { expectedWrong, outcomesOf } from "./outcomes.js";
import { plotData } from "./plots.js";
import { prepare, usualTiming } from "./prepare.js";
import { energyRange } from "./range.js";
import { knownFrom, recordingOf } from "./recording.js";
import { MASKED, Refusal, requirePulses } from "./refusal.js";
import { allRows, marked, otherRows, pick, pickLabels, pickRows, rowsBetween, rowsOf, setLabel, thin, } from "./rows.js";
import { findSpecies } from "./search/species.js";
import { checkSettings } from "./settings.js";
import { sortingFor } from "./sorting.js";
import { allRounded, toDigits, scaled, total } from "./statistics.js";
import { bytesForTrace, TraceSet } from "./trace-set.js";
import { isStreamed, triggeredTask } from "./trigger.js";
const GOOD_ANSWERED = 0.9;
/** With 16 bands a core for two species stays small. More species are ions, whose bands curve; and a leakage cut follows the width. */
const newCore = (species, { leakage }) => ({
    species,
    samples: MAX_TRACE_LENGTH,
    cropEnd: MAX_RECORD_LENGTH,
    bands: species > 2 || leakage !== undefined ? MAX_BANDS : MAX_BANDS / 2,
    vetoes: MAX_VETOES,
    extras: MAX_EXTRAS,
    parts: ["charge", "tail"],
});
function taskFor(recording, species) {
    const { traces, settings } = recording;
    const found = findSpecies(recording, species);
    const preparation = prepare(recording, usualTiming(recording), found.traces);
    const surveyed = driftShapes(recording, preparation, otherRows(traces.count, rowsOf(found.labels, NO_CLASS)));
    const range = energyRange(surveyed, found.labels, species, settings);
    const between = (from, to) => pickRows(surveyed.traces, rowsBetween(surveyed.energies, from, to));
    const inRange = between(...range);
    requirePulses(inRange.length, "clean pulses lie in the energy range");
    const weighed = setLabel(new Int8Array(traces.count), settings.energyRange ? inRange : surveyed.traces, 1);
    const task = {
        ...recording,
        species,
        preparation,
        found,
        bySpecies: found.traces,
        inRange,
        aboveRange: between(range[1], Infinity),
        weighed,
    };
    return { task, surveyed, range };
}
/** Two groups must never share a species' number, and vetoes must leave the species their pulses. */
function checkSetAside({ found, species }, { setAside, scored }, answers) {
    return setAside.flatMap(({ kind, rows }) => {
        if (rows.length === 0)
            return [];
        const passing = 1 - rowsOf(pickLabels(answers, rows), NO_CLASS).length / rows.length;
        if (kind !== "unassigned")
            return passing > CRITERIA.mostImpostors
                ? [`${Math.round(100 * passing)}% of the ${kind} events get a species`]
                : [];
        const unanswered = rowsOf(answers, NO_CLASS);
        const lost = Math.max(...scored.memberships.map((members) => total(pick(members, unanswered)) / total(members)));
        const advice = `set \`species\` to ${species + found.setAside.filter((group) => group.kind === kind).length}`;
        if (passing > CRITERIA.mostImpostors || lost > CRITERIA.mostVetoed)
            throw found.refusal("more-species", `the core cannot keep a further group of ${rows.length} pulses apart from the species; ${advice}`);
        return [`a further group of ${rows.length} pulses is set aside as unassigned; to sort it too, ${advice}`];
    });
}
function calibrate(traces, settings, { known, limits: built }) {
    const { method = "lda", gain = 1, species = Math.max(2, known?.names.length ?? 0, settings.names?.length ?? 0), } = settings;
    checkSettings(settings, species, known?.names);
    const limits = built ?? newCore(species, settings);
    const streams = isStreamed(settings, built);
    const own = { ...settings, adcBits: settings.adcBits ?? built?.adcBits };
    const { recording, crop } = streams
        ? { recording: recordingOf(traces, own, known), crop: undefined }
        : croppedRecording(traces, own, limits, known);
    const { geometry, preamplifier } = recording;
    const { task: searched, surveyed, range } = taskFor(recording, species);
    const task = streams ? triggeredTask(searched) : searched;
    const { found, usable } = task;
    const named = speciesNames(found.names, settings);
    const { fit, comparison, warnings } = runMethods(task, method);
    const { frontEnd: charged, ...charge } = limits.parts.includes("charge")
        ? withCharge(task, fit.shapes.frontEnd)
        : { frontEnd: fit.shapes.frontEnd, chargeScale: undefined };
    const sorting = sortingFor(task, { ...fit, shapes: { ...fit.shapes, frontEnd: charged } }, limits, leakageOf(settings, named.names));
    const { shapes, scored } = sorting;
    const { frontEnd } = sorting.model;
    const model = {
        species,
        adcBits: geometry.adcBits,
        traceLength: max(pick(traces.lengths, usable)),
        ...sorting.model,
        ...charge,
        ...(preamplifier && {
            preamplifier: {
                decay: toDigits(preamplifier.decay, 5),
                rest: toDigits(preamplifier.rest, 6),
                cancels: preamplifier.cancels,
            },
        }),
    };
    const { answers, statuses } = outcomesOf(toDatapath(model), task, shapes.traces, scored);
    const aside = marked(answers.length, Int32Array.from(sorting.setAside.flatMap(({ rows }) => Array.from(rows))));
    const answered = (statuses.ok ?? 0) / traces.count;
    return {
        status: "calibrated",
        method,
        names: named.names,
        expectedWrong: toDigits(expectedWrong(scored, sorting.speciesBands, answers, sorting.counted, aside), 3),
        ...(crop && { crop }),
        noise: toDigits(geometry.noise, 3),
        riseTime: geometry.rise,
        energyUnit: settings.gain === undefined ? "counts" : "MeVee",
        energyScale: gain / energyUnit(frontEnd),
        energyRange: [toDigits(gain * range[0], 4), toDigits(gain * range[1], 4)],
        ...model,
        groups: found.groups,
        prototypes: fit.prototypes.map(({ pulses, shape, spread, above }) => ({
            pulses: Math.round(pulses),
            shape: allRounded(shape, 8),
            spread: allRounded(spread, 4),
            ...(above && { above: allRounded(above, 8) }),
        })),
        separation: toDigits(found.separation, 3),
        comparison,
        statuses,
        warnings: [
            ...checkSetAside(task, sorting, answers),
            ...warnings,
            ...named.warnings,
            ...(species > CRITERIA.mostUnaided && found.names.includes(undefined)
                ? [
                    "close bands can be joined wrongly across energy, which expectedWrong does not count; check them in the report, or give `known` runs",
                ]
                : []),
            ...sorting.warnings,
            ...scaleWarnings(settings, charge),
            ...(preamplifier?.cancels === false
                ? [
                    `earlier pulses' tails are not cancelled: ${limits.parts.includes("tail") ? "the baseline wanders" : "the built core cannot"}`,
                ]
                : []),
            ...(frontEnd.baseline > 1.2 * geometry.quiet + 1
                ? [`the baseline reaches into the pulses, which begin near sample ${geometry.quiet}`]
                : []),
            ...(answered < GOOD_ANSWERED ? [`only ${Math.round(100 * answered)}% of traces get an answer`] : []),
        ],
        drift: {
            ...driftReference(surveyed, found.labels, range, species),
            spectra: spectraOf(charge.chargeScale ? scaled(shapes.charges, charge.chargeScale) : shapes.energies, answers, species),
        },
        plots: plotData(surveyed, shapes, scored.amplitudes.slice(0, fit.discriminants.length), answers, {
            ...model,
            gain,
        }),
    };
}
/** Call it inside `withTables`. It may crop the traces. */
export function calibrateTraces(traces, settings, context = {}) {
    if (settings.mask)
        return MASKED;
    try {
        return calibrate(traces, settings, context);
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        return { status: "refused", reason: error.reason, detail: error.message, evidence: error.evidence };
    }
}
/** Keeps the traces in the lower half of the workspace's 4 GiB, where an address is a positive 32-bit number. */
const MOST_BYTES = 2.5 * 2 ** 30;
/**
 * Calibrates one channel from traces in the order of their recording; of more than fit its memory, from an even
 * sample. `tags` gives, for each trace whose species is known, that species' name. The same input gives the same result.
 */
export function calibrateChannel(traces, settings = {}, tags = []) {
    const bytes = traces.reduce((sum, { length }) => sum + bytesForTrace(length), 0);
    const kept = Array.from(thin(allRows(traces.length), Math.floor((traces.length * MOST_BYTES) / bytes) || 0));
    const known = knownFrom(kept.map((trace) => tags[trace]));
    return forChannel(() => calibrateTraces(TraceSet.of(kept.map((trace) => traces[trace])), settings, { known }));
}
