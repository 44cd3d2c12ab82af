// LUTs that Yosys 0.69 makes of the core for an ECP5. The factors are a fit to twelve designs, all within 7%.
import { amplitudeCount } from "./formats.js";
const LUTS = { base: 1000, filteredBit: 90, amplitude: 470, tail: 250 };
export const pulseLuts = (formats) => LUTS.base +
    LUTS.filteredBit * formats.filteredBits +
    LUTS.amplitude * amplitudeCount(formats) +
    (formats.tail ? LUTS.tail : 0);
