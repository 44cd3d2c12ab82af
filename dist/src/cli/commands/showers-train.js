import { showersTrain } from "../../jobs/showers-train.js";
import { firmwareOptions, firmwareSettings } from "../bdt-options.js";
import { describeFirmware } from "../bdt-summary.js";
import { THREADS } from "../common-options.js";
import { geometryOptions, geometrySettings, tree, variables } from "../shower-options.js";
import { observed, print } from "../terminal.js";
import { trainingOptions, trainingSettings } from "../training-options.js";
import { describeShowers } from "../training-summary.js";
const species = (name) => ({
    type: "string",
    array: true,
    demandOption: true,
    describe: `Hit files of ${name}, simulated or from a beam`,
});
const pureBeam = (name) => ({
    type: "string",
    array: true,
    describe: `Hit files of beam ${name}, to draw over the simulation and for a second training`,
});
/** The variables fix the ports. */
const { "input-type": _, ...coreOptions } = firmwareOptions;
export default (parser) => parser.command("train", "Train the pion-muon and pion-electron classifiers, and make one verified core of them", (command) => command
    .options({
    pion: species("pions"),
    muon: species("muons"),
    electron: species("electrons"),
    out: { type: "string", demandOption: true, describe: "The output folder" },
    beam: {
        type: "string",
        array: true,
        describe: "Hit files of a mixed beam, to select and to estimate its purity",
    },
    "beam-muon": pureBeam("muons"),
    "beam-electron": pureBeam("electrons"),
    variables: variables("What the classifiers are given", "all"),
    "muon-cut": { type: "number", describe: "The cut on the first score; the paper has 0.1 or 0.2" },
    "electron-cut": { type: "number", describe: "The cut on the second score; the paper has 0.05" },
    standard: {
        choices: ["late-start", "four-cuts"],
        type: "string",
        describe: "The cut-based selection to compare with",
        defaultDescription: "late-start",
    },
    tree,
    threads: THREADS,
    ...geometryOptions,
    ...trainingOptions,
    ...coreOptions,
})
    .example("$0 showers train --pion pi.csv --muon mu.csv --electron e.csv --out out/sdhcal", "With the defaults")
    .example("$0 showers train … --variables paper --boost adaboost --muon-cut 0.1 --electron-cut 0.05", "As in the paper"), async (argv) => {
    const { pion, muon, electron, beam, out, standard } = argv;
    const options = {
        ...geometrySettings(argv),
        ...trainingSettings(argv),
        ...firmwareSettings({ ...argv, "input-type": undefined }),
        variables: argv.variables,
        tree: argv.tree,
        threads: argv.threads,
        beamMuon: argv.beamMuon,
        beamElectron: argv.beamElectron,
        muonCut: argv.muonCut,
        electronCut: argv.electronCut,
    };
    const trained = await observed((observer) => showersTrain({ pion, muon, electron }, out, { beam, standard, ...options, observer }));
    print(`${describeShowers(trained.results)}\n\n${describeFirmware(trained, out)}`);
});
