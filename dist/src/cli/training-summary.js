import { purityText } from "../report/showers/beams.js";
import { percent, percentOf } from "../report/wording.js";
import { BACKGROUNDS, SPECIES } from "../shower/cascade.js";
import { describeSelection } from "./selection-summary.js";
import { columns } from "./terminal.js";
const LISTED_INPUTS = 12;
const OVERTRAINED = 0.01;
/** The closing table of one classifier. */
export function describeClassifier({ settings, cut, ranking, training, test, overtraining, }) {
    const { boost, trees, depth, learningRate, bins } = settings;
    const samples = Object.entries({ training, test }).flatMap(([name, sample]) => {
        if (!sample)
            return [];
        const { events, effectiveEvents, areaUnderRoc, atCut, atRejections } = sample;
        const at99 = atRejections.find(({ wanted }) => wanted === 0.99);
        const { signal, background } = effectiveEvents;
        const shares = [
            percentOf(atCut.efficiency * signal, signal),
            percentOf(atCut.rejection * background, background),
            percent(at99.efficiency),
        ];
        return [[name, `${events.signal}`, `${events.background}`, areaUnderRoc.toFixed(4), ...shares]];
    });
    const header = [
        "",
        "signal",
        "background",
        "ROC area",
        "efficiency",
        "rejection",
        "efficiency at 99% rejection",
    ];
    const ranked = ranking
        .slice(0, LISTED_INPUTS)
        .map(({ name, importance }) => `${name} ${importance.toFixed(3)}`);
    const lines = [
        `${boost}: ${trees} trees of depth ${depth}, learning rate ${learningRate}, ${bins} bins; cut at ${Number(cut.toPrecision(4))}`,
        columns([header, ...samples]),
        `Ranking: ${ranked.join(", ")}${ranking.length > LISTED_INPUTS ? ", …" : ""}`,
    ];
    if (overtraining) {
        const [signal, background] = [overtraining.signal.probability, overtraining.background.probability];
        lines.push(`Overtraining test (Kolmogorov): p = ${signal.toPrecision(2)} for signal, ${background.toPrecision(2)} for background` +
            (Math.min(signal, background) < OVERTRAINED
                ? "; the training sample flatters the model, so go by the test"
                : ""));
    }
    return lines.join("\n");
}
export function describeShowers(results) {
    const { classifiers, judgedOn, kept, showering, beams, pureBeams } = results;
    const stages = BACKGROUNDS.map((stage) => `Pions against ${stage}s, ${describeClassifier(classifiers[stage])}`);
    const selection = describeSelection([
        ...SPECIES.map((species) => [`${species}s`, kept[species]]),
        ["showering pions", showering.kept],
        ...Object.entries(pureBeams).map(([species, { events }]) => [`beam ${species}s`, events]),
        ...beams.map(({ name, events }) => [name, events]),
    ]);
    const { muon, electron } = showering.efficiencyAt99;
    const beside = `Showering pions kept at 99% rejection: ${percent(muon)} against muons, ${percent(electron)} against electrons ` +
        "(the paper: 99% and 99%)";
    const purities = beams
        .filter(({ purity }) => purity.bdt)
        .map((beam) => `Estimated purity of the pions selected from ${beam.name}: ${purityText(beam, "bdt")}`);
    return [
        ...stages,
        `The fixed-point cascade on the ${judgedOn} sample:\n${selection}\n${beside}`,
        ...purities,
    ].join("\n\n");
}
