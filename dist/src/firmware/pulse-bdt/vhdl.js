import { coreView } from "../core-view.js";
import { pulseSources } from "../pulse/vhdl.js";
import { registerPackage } from "../register-documents.js";
import { render } from "../render.js";
import { treeSources } from "../trees/sources.js";
import { pulseInputs } from "./inputs.js";
/** Both cores and their wrapper, by file name. They hold no calibration and no model. */
export function pulseBdtSources({ pulse, models, core, pulseCore, treeCore }) {
    const links = pulseInputs(pulse.formats).map(({ port, portBits, shift }, input) => ({
        input: treeCore.inputs[input].name,
        source: `pulse_${port}(${portBits - 1} downto ${shift})`,
    }));
    const view = { ...coreView(core), pulse: coreView(pulseCore), trees: coreView(treeCore), links };
    return new Map([
        [`${pulseCore.map.name}_registers.vhd`, registerPackage(pulseCore.map)],
        ...pulseSources(pulse.formats),
        [`${treeCore.map.name}_registers.vhd`, registerPackage(treeCore.map)],
        ...treeSources(models[0], treeCore, []),
        [`${core.map.name}.vhd`, render("trees/pulse-bdt.vhd", view)],
    ]);
}
