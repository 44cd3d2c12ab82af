"""The paper's calibration in vectorised NumPy, SciPy and scikit-fuzzy: FILE CHANNELS GAIN, with 2000 samples a trace."""
import sys

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.optimize import curve_fit
from skfuzzy.cluster import cmeans

SAMPLES, BEFORE, AFTER = 2000, 50, 450
WINDOW = np.arange(-BEFORE, AFTER)
INDEX = np.arange(SAMPLES, dtype=np.int16)


def crossings(y, peaks):
    below = (y < 0.2 * y[np.arange(len(y)), peaks][:, None]) & (INDEX < peaks[:, None].astype(np.int16))
    return SAMPLES - 1 - below[:, ::-1].argmax(1)


def around(y, centres, offsets):
    return np.take_along_axis(y, np.clip(centres[:, None] + offsets, 0, SAMPLES - 1), 1)


def gaussians(x, a, m, s, b, n, t):
    return a * np.exp(-0.5 * ((x - m) / s) ** 2) + b * np.exp(-0.5 * ((x - n) / t) ** 2)


def calibrate(raw, gain):
    y = raw.astype(np.float32)
    y -= y[:, :100].mean(1, keepdims=True)
    y = uniform_filter1d(uniform_filter1d(y, 15, axis=1), 15, axis=1)
    peaks = y.argmax(1)
    cfd = crossings(y, peaks)
    again = np.flatnonzero(peaks >= cfd + AFTER)
    while len(again):
        peaks[again] = np.clip(cfd[again] - BEFORE + around(y[again], cfd[again], WINDOW).argmax(1), 0, SAMPLES - 1)
        earlier = crossings(y[again], peaks[again])
        moved = cfd[again] - earlier > BEFORE
        cfd[again] = earlier
        again = again[moved]
    energy = around(y, peaks, np.arange(-2, 3)).mean(1)
    chosen = (gain * energy >= 2) & (gain * energy <= 10)
    shapes = around(y[chosen], cfd[chosen], WINDOW) / energy[chosen, None]
    shapes = shapes[np.linalg.norm(shapes - shapes.mean(0), axis=1) <= 2.7].astype(np.float64)

    centres, u = cmeans(shapes.T, 2, 1.2, error=1e-4 * np.sqrt(len(shapes)), maxiter=200, seed=1)[:2]
    variances = [u[j] @ (shapes - centres[j]) ** 2 / u[j].sum() for j in (0, 1)]
    weights = (centres[1] - centres[0]) / (variances[0] + variances[1])
    amplitudes = (shapes - centres[0]) @ weights / ((centres[1] - centres[0]) @ weights)
    widths = [np.sqrt(u[j] @ (amplitudes - j) ** 2 / u[j].sum()) for j in (0, 1)]
    counts, edges = np.histogram(amplitudes, 96, (-0.5, 1.5))
    guess = [counts[:48].max(), 0, widths[0], counts[48:].max(), 1, widths[1]]
    _, m, s, _, n, t = curve_fit(gaussians, (edges[1:] + edges[:-1]) / 2, counts, guess)[0]
    return abs(m - n) / (abs(s) + abs(t))


run = np.memmap(sys.argv[1], np.uint16, "r").reshape(-1, int(sys.argv[2]), SAMPLES)
print([round(float(calibrate(run[:, channel], float(sys.argv[3]))), 2) for channel in range(run.shape[1])])
