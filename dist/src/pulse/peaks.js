// Gaussian fits to the histogram of amplitudes, and the figure of merit that they give (eq. 5).
import { levenbergMarquardt } from "ml-levenberg-marquardt";
import { dot, total } from "./statistics.js";
const BINS = 96;
const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);
export const figureOfMerit = (a, b) => Math.abs(a.mean - b.mean) / (a.sigma + b.sigma);
/** Eq. 11: a peak's place and width from the memberships, as the fit's first guess. */
export function estimatePeak(amplitudes, memberships) {
    const pulses = total(memberships);
    const mean = dot(amplitudes, memberships) / pulses;
    const variance = amplitudes.reduce((sum, value, row) => sum + memberships[row] * (value - mean) ** 2, 0) / pulses;
    return { pulses, mean, sigma: Math.max(Math.sqrt(variance), 1e-3) };
}
/** Least squares of two Gaussians near 0 and 1. The guesses stand where the fit finds no proper peaks. */
export function fitPeaks(amplitudes, guesses) {
    const reach = Math.min(2.5, Math.max(0.3, ...guesses.map(({ sigma }) => 4 * sigma)));
    const [from, to] = [-reach, 1 + reach];
    const width = (to - from) / BINS;
    const counts = Array.from({ length: BINS }, () => 0);
    for (let row = 0; row < amplitudes.length; row++) {
        const bin = Math.floor((amplitudes[row] - from) / width);
        if (bin >= 0 && bin < BINS)
            counts[bin]++;
    }
    // In units of each guess, so that one step size suits all six parameters.
    const peaksOf = (parameters) => guesses.map(({ pulses, mean, sigma }, j) => {
        const [size, shift, stretch] = parameters.slice(3 * j);
        return { pulses: pulses * size, mean: mean + sigma * shift, sigma: sigma * stretch };
    });
    const model = (parameters) => {
        const peaks = peaksOf(parameters);
        return (x) => {
            let count = 0;
            for (const { pulses, mean, sigma } of peaks) {
                // Binning widens a peak by a twelfth of the squared bin width.
                const seen = Math.sqrt(sigma * sigma + (width * width) / 12);
                count += ((pulses * width) / (seen * ROOT_TWO_PI)) * Math.exp(-0.5 * ((x - mean) / seen) ** 2);
            }
            return count;
        };
    };
    const { parameterValues } = levenbergMarquardt({ x: counts.map((_, bin) => from + (bin + 0.5) * width), y: counts }, model, {
        initialValues: [1, 0, 1, 1, 0, 1],
        minValues: [0.3, -1, 0.1, 0.3, -1, 0.1],
        maxValues: [2, 1, 2, 2, 1, 2],
        gradientDifference: 1e-4,
        damping: 0.1,
        maxIterations: 8,
    });
    return {
        histogram: { from, to, counts },
        peaks: parameterValues.every(Number.isFinite) ? peaksOf(parameterValues) : [...guesses],
    };
}
