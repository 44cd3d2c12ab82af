// LUTs that Yosys 0.69 makes of the core for an ECP5. The factors are a fit to five designs of 12 bits, all within 3%.
import { amplitudeCount } from "../pulse/formats.js";
const LUTS = { base: 5700, amplitude: 1950, channelBit: 28 };
export const streamLuts = ({ formats, channelCount }) => LUTS.base + LUTS.amplitude * amplitudeCount(formats) + LUTS.channelBit * channelCount * formats.adcBits;
