/** In the order of `--help`. */
const COMMANDS = {
    demo: () => import("./commands/demo.js"),
    inspect: () => import("./commands/inspect.js"),
    init: () => import("./commands/init.js"),
    energy: () => import("./commands/energy.js"),
    build: () => import("./commands/build.js"),
    calibrate: () => import("./commands/calibrate.js"),
    generate: () => import("./commands/generate.js"),
    classify: () => import("./commands/classify.js"),
    replay: () => import("./commands/replay.js"),
    verify: () => import("./commands/verify.js"),
    synth: () => import("./commands/synth.js"),
    drift: () => import("./commands/drift.js"),
    monitor: () => import("./commands/monitor.js"),
    bdt: {
        describe: "Boosted decision trees: train, import, predict",
        commands: {
            train: () => import("./commands/bdt-train.js"),
            import: () => import("./commands/bdt-import.js"),
            predict: () => import("./commands/bdt-predict.js"),
        },
    },
    showers: {
        describe: "Calorimeter showers: features, train, select",
        commands: {
            features: () => import("./commands/showers-features.js"),
            train: () => import("./commands/showers-train.js"),
            select: () => import("./commands/showers-select.js"),
        },
    },
};
/** Loads the command that the first words name, so that it need not wait for the others' code; or else all. */
export function commandsFor([first, ...rest], commands = COMMANDS) {
    const names = Object.hasOwn(commands, first) ? [first] : Object.keys(commands);
    return Promise.all(names.map(async (name) => {
        const command = commands[name];
        if (typeof command === "function")
            return (await command()).default;
        const members = await commandsFor(name === first ? rest : [], command.commands);
        return (parser) => parser.command(name, command.describe, (group) => {
            for (const register of members)
                register(group);
            return group.demandCommand(1, `Name a ${name} command; pidforge ${name} --help lists them.`);
        });
    }));
}
