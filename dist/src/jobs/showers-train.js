import { basename } from "node:path";
import { showerReport } from "../report/showers/report.js";
import { BACKGROUNDS, cascadeOf, variableColumns, pionsAgainst, keyedBy, SPECIES, splitByEnergy, trainMuonStage, trainStage, } from "../shower/cascade.js";
import { fitEnergy } from "../shower/energy-fit.js";
import { geometryOf } from "../shower/geometry.js";
import { judgeBeam, judgePureBeam, judgeSelection, onBinsOf, variableDistributions, } from "../shower/judge.js";
import { readShowers } from "../shower/read.js";
import { applySelection, SELECTION_FILE, selectionJson } from "../shower/selection.js";
import { STANDARD_SELECTIONS } from "../shower/standard.js";
import { portType, variablesOf } from "../shower/variables.js";
import { InputError } from "../support/errors.js";
import { REPORT_FILE } from "../support/file-names.js";
import { checkOutputFolder, writeOutputFolder } from "../support/output.js";
import { tmvaXml } from "../trees/export-tmva.js";
import { boostSettings } from "../trees/train/boost.js";
import { checkCutRequest, judgeClassifier } from "../trees/train/classifier.js";
import { bdtFirmware, newCoreOptions } from "./bdt-firmware.js";
import { BdtScorer, coreScorer } from "./bdt-scorer.js";
import { checkClassesDiffer, hasTestSample, RESULTS_FILE, resultsJson, siteBudget, } from "./trained-core.js";
const FEWEST_EVENTS = 8;
/** Of a species; their variables stay in memory. */
const MOST_EVENTS = 1_000_000;
const modelFile = (stage) => `pion-${stage}.xml`;
async function readSample(files, geometry, options) {
    const events = [];
    for (const file of files) {
        const keep = (event) => {
            if (events.push(event) <= MOST_EVENTS)
                return;
            throw new InputError(`${file}: training takes up to ${MOST_EVENTS} events of a species or a beam`);
        };
        await readShowers(file, geometry, keep, { ...options, withEnergy: true });
    }
    return events;
}
async function readSpecies(name, files, geometry, options) {
    const events = await readSample(files, geometry, options);
    if (events.length >= FEWEST_EVENTS)
        return events;
    throw new InputError(`${files.join(", ") || `\`${name}\``}: ${events.length} ${name} events are too few; training needs at least ${FEWEST_EVENTS}`);
}
function cutRequest(options, stage) {
    const { efficiency, rejection, [`${stage}Cut`]: cut } = options;
    return cut === undefined ? { efficiency, rejection } : { cut, efficiency: undefined, rejection: undefined };
}
function checkOptions(options) {
    const { muonCut, electronCut, efficiency, rejection, standard } = options;
    boostSettings(options);
    for (const stage of BACKGROUNDS)
        checkCutRequest(cutRequest(options, stage));
    if (muonCut !== undefined && electronCut !== undefined && (efficiency ?? rejection) !== undefined)
        throw new InputError("`muonCut` and `electronCut` leave no cut for `efficiency` or `rejection` to choose");
    if (standard !== undefined && !Object.hasOwn(STANDARD_SELECTIONS, standard))
        throw new InputError(`\`standard\` must be ${Object.keys(STANDARD_SELECTIONS).join(" or ")}`);
}
/** Both classifiers and the energy formula from the training events, and their verified core. */
async function trainCascade({ training, test }, inputs, options) {
    const { geometry, variables } = inputs;
    const { observer, standard = "late-start" } = options;
    const sample = variableColumns(Object.values(test ?? training).flat(), inputs);
    const inputType = newCoreOptions(options) && variables.map((name) => `${name}=${portType(name, geometry)}`);
    const budget = siteBudget({ ...options, inputType }, variables, sample, BACKGROUNDS.length);
    const sets = keyedBy(BACKGROUNDS, (stage) => ({
        training: pionsAgainst(stage, training, inputs),
        test: test && pionsAgainst(stage, test, inputs),
    }));
    const settings = (stage) => ({ ...options, ...cutRequest(options, stage), budget });
    const stages = {
        muon: trainMuonStage(sets.muon.training, inputs, settings("muon"), observer),
        electron: trainStage(sets.electron.training, inputs, settings("electron"), observer),
    };
    const cut = BACKGROUNDS.map((stage) => stages[stage].cut);
    const firmware = await bdtFirmware(cascadeOf(stages), sample, { ...options, inputType, cut }, observer);
    const core = coreScorer(new BdtScorer(firmware.design), variables);
    const kept = applySelection({ ...inputs, standard }, core, training.pion).filter(({ bdt }) => bdt);
    const selection = { ...inputs, standard, energyFormula: fitEnergy(kept) };
    const classifiers = keyedBy(BACKGROUNDS, (stage) => judgeClassifier(stages[stage], sets[stage], (columns) => core(columns).fixed[BACKGROUNDS.indexOf(stage)]));
    const apply = (events) => applySelection(selection, core, events);
    return { stages, firmware, selection, classifiers, apply };
}
/** From hits of pions, muons and electrons to both classifiers, their verified core, and the energy formula. */
export async function showersTrain(hits, out, options = {}) {
    const { observer, force, beam = [], beamMuon = [], beamElectron = [] } = options;
    const geometry = geometryOf(options);
    const inputs = { geometry, variables: variablesOf(options.variables ?? "all") };
    const pureFiles = { muon: beamMuon, electron: beamElectron };
    const pure = BACKGROUNDS.filter((species) => pureFiles[species].length > 0);
    const hitFiles = SPECIES.flatMap((species) => hits[species]);
    const folder = {
        job: "showers train",
        force,
        inputs: [...hitFiles, ...beamMuon, ...beamElectron, ...beam],
    };
    const tested = hasTestSample(options);
    checkOptions(options);
    checkClassesDiffer({ ...keyedBy(SPECIES, (species) => hits[species]), beamMuon, beamElectron });
    checkOutputFolder(out, [SELECTION_FILE, RESULTS_FILE, ...BACKGROUNDS.map(modelFile)], folder);
    const simulation = keyedBy(SPECIES, () => []);
    for (const species of SPECIES)
        simulation[species] = await readSpecies(species, hits[species], geometry, options);
    const data = { ...simulation };
    for (const species of pure)
        data[species] = await readSpecies(species, pureFiles[species], geometry, options);
    const mixed = [];
    for (const file of beam)
        mixed.push(await readSample([file], geometry, options));
    const [simulated, measured] = [simulation, data].map((all) => tested ? splitByEnergy(all) : { training: all });
    const distributions = variableDistributions(simulation, inputs.variables);
    // Both trainings are judged on the same events.
    function judge({ classifiers, apply }) {
        const ofSimulation = keyedBy(SPECIES, (species) => apply((simulated.test ?? simulation)[species]));
        const ofData = {
            ...ofSimulation,
            ...keyedBy(pure, (species) => apply((measured.test ?? data)[species])),
        };
        return {
            classifiers,
            ...judgeSelection(ofSimulation, geometry.layers),
            beams: beam.map((file, at) => judgeBeam(basename(file), apply(mixed[at]), distributions, ofData)),
            pureBeams: keyedBy(pure, (species) => judgePureBeam(species, ofData[species], ofSimulation[species])),
        };
    }
    const cascade = await trainCascade(simulated, inputs, options);
    const { stages, firmware, selection } = cascade;
    if (!selection.energyFormula)
        observer?.note?.("too few pions have an energy_gev, so there is no energy formula");
    const results = {
        ...selection,
        distributions,
        pureDistributions: keyedBy(pure, (species) => distributions.map((each) => onBinsOf(each, data[species]))),
        judgedOn: tested ? "test" : "training",
        ...judge(cascade),
        dataTraining: pure.length > 0 ? judge(await trainCascade(measured, inputs, options)) : undefined,
    };
    const { files } = firmware;
    for (const stage of BACKGROUNDS)
        files.set(modelFile(stage), tmvaXml(stages[stage].model));
    files.set(SELECTION_FILE, selectionJson(selection));
    files.set(RESULTS_FILE, resultsJson("pidforge-shower-results", results));
    files.set(REPORT_FILE, showerReport(results, firmware, hitFiles));
    await writeOutputFolder(out, files, folder);
    return { ...firmware, results };
}
