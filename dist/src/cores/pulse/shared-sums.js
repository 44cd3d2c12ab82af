import { frontEndKernel } from "../../kernels/front-end.js";
import { amplitude } from "./reference.js";
/** For the result that the kernel has just given. None if its trace did not get as far as the cuts. */
export function amplitudesFromSums({ amplitudes }, datapath) {
    if (amplitudes.length === 0 || !datapath)
        return [];
    const { sums, normaliser } = frontEndKernel();
    return datapath.discriminants.map((discriminant) => amplitude(discriminant, sums, normaliser));
}
