// What floating point says about the pulse core's results.
import { range } from "d3-array";
import { canLose, describeConversion } from "../../formats/conversion.js";
import { isSpotChecked } from "../claims.js";
import { errorBound, worstBound } from "./bound.js";
import { resultOf } from "./core.js";
import { MAX_SPECIES } from "./datapath.js";
import { datapathsOf } from "./design.js";
import { channelAmplitudes } from "./formats.js";
import { decide, referenceAnswer } from "./reference.js";
import { boardClaims } from "./reported.js";
/** The reference takes every recorded trace for so many samples, about a second, and then ever fewer. */
const REFERENCE_SAMPLES = 100_000_000;
// Made once, since every trace has such claims.
const SPECIES = range(MAX_SPECIES).map((species) => `species ${species}`);
const AMPLITUDES = range(MAX_SPECIES ** 2).map((k) => `amplitude ${k}`);
const verdictOf = (decision) => typeof decision === "number" ? SPECIES[decision] : decision;
const verdictClaim = (check, { status, species }, decision) => ({
    check,
    what: "the answer",
    fixed: verdictOf(status === "ok" ? species : status),
    float: verdictOf(decision),
});
function conversionLoss(conversion, { inputs, maxError, broken }) {
    const measured = inputs > 0
        ? `Against floating point on the samples as recorded, ${inputs} traces differ by up to ${maxError.toPrecision(3)}, and ${broken} by more than the bound.`
        : "Verifying with recorded traces measures what that costs.";
    return `The bound is about ADC counts, and leaves out that ${describeConversion(conversion)}. ${measured}`;
}
export function pulseReference({ channels, conversion, formats, tolerance, }) {
    const bounds = new WeakMap();
    const longest = 2 ** formats.positionBits;
    function withinBound(check, datapath, amplitudes, floats) {
        const bound = bounds.get(datapath) ?? bounds.set(datapath, errorBound(datapath, formats)).get(datapath);
        return floats.map((float, k) => ({ check, what: AMPLITUDES[k], fixed: amplitudes[k], float, bound }));
    }
    function claimsFromSums(floats, datapath, result) {
        const amplitudes = channelAmplitudes(result.amplitudes, datapath, formats);
        const unanswered = result.status === "ok" ? "no answer" : result.status;
        const decision = floats.length > 0 ? decide(amplitudes, result.energy, datapath) : unanswered;
        const claims = withinBound("amplitudes", datapath, amplitudes, floats);
        claims.push(verdictClaim("further traces", result, decision));
        return claims;
    }
    function claimsFromSamples({ samples, unrounded }, datapath, result) {
        const answer = referenceAnswer(datapath, samples, longest);
        const amplitudes = channelAmplitudes(result.amplitudes, datapath, formats);
        const isWeighed = answer.amplitudes.length > 0;
        const exact = unrounded && isWeighed ? referenceAnswer(datapath, unrounded, longest).amplitudes : [];
        return [
            ...withinBound("amplitudes", datapath, amplitudes, answer.amplitudes),
            ...withinBound(undefined, datapath, amplitudes, exact),
            { check: "decisions", what: "the energy", fixed: result.energy, float: answer.energy },
            { check: "decisions", what: "the charge", fixed: result.charge, float: answer.charge },
            // A cut does not round, so the float rule applied to the board's amplitudes must give the board's answer.
            verdictClaim("decisions", result, isWeighed ? decide(amplitudes, answer.energy, datapath) : answer.status),
        ];
    }
    function claimsOn(vector, ports) {
        const { datapath, samples, reported, label, fromSums } = vector;
        const result = resultOf(ports, formats);
        const isFurther = typeof label === "number" && !reported && !isSpotChecked(label, REFERENCE_SAMPLES / samples.length);
        if (datapath && fromSums && isFurther)
            return claimsFromSums(fromSums, datapath, result);
        return [
            ...(reported ? boardClaims(reported, result, formats) : []),
            ...(datapath
                ? claimsFromSamples(vector, datapath, result)
                : [verdictClaim("decisions", result, "disabled")]),
        ];
    }
    const bound = worstBound(datapathsOf(channels), formats);
    return {
        bound,
        claims: (inputs, results) => inputs.map((input, k) => claimsOn(input, results[k])),
        checks: {
            amplitudes: ({ inputs, maxError }) => `${inputs} traces differ from floating point by at most ${maxError.toPrecision(3)} (proven bound ${bound.toPrecision(3)}, tolerance ${tolerance.toPrecision(3)})`,
            decisions: ({ inputs }) => `${inputs} traces have floating point's energy and charge, and the status and species that its cuts give for the board's amplitudes`,
            "further traces": ({ inputs }) => `the input is long, so for ${inputs} more floating point began at the kernel's exact sums; they have the status and species that its cuts give for the board's amplitudes`,
            board: ({ inputs }) => `the results that the boards reported for ${inputs} hits equal the emulator's on their samples in every bit`,
        },
        occasionalChecks: ["further traces", "board"],
        limits: (measured) => (canLose(conversion) ? [conversionLoss(conversion, measured)] : []),
    };
}
