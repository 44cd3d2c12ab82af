"""A label-free iterated-LDA calibration in vectorised NumPy, one process per core: FILE CHANNELS.

It tries three timings and three windows, each from ten starts and with four held-out folds, and keeps the
best that shows a valley. Each step is one array operation over all of a channel's traces.
"""
import os
import sys

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
from multiprocessing import Pool

import numpy as np
from scipy.ndimage import uniform_filter1d

SAMPLES = 2000
VALLEYS = [(1 / 2, 1 / 6), (1 / 3, 1 / 6), (2 / 3, 1 / 6), (1 / 2, 1 / 12), (1 / 4, 1 / 12), (3 / 4, 1 / 12)]


def valley(scores, centre, half):
    zero, middle, one = (np.count_nonzero(np.abs(scores - at) < half) for at in (0, centre, 1))
    peak = min(zero, one)
    return (peak - middle) / np.sqrt(max(peak + middle, 1)), middle / max(peak, 1)


def c_means(z):
    u = np.where(np.arange(len(z)) % 2, 0.75, 0.25)
    norms = (z * z).sum(1)
    for _ in range(200):
        weights = np.stack([1 - u, u]) ** 1.2
        centres = weights @ z / weights.sum(1, keepdims=True)
        d = np.maximum(norms - 2 * centres @ z.T + (centres * centres).sum(1, keepdims=True), 1e-30)
        u, last = 1 / (1 + (d[1] / d[0]) ** 5), u
        if np.abs(u - last).max() < 1e-5:
            break
    return u > 0.5


def iterate(z, total, products, side):
    for _ in range(30):
        count = np.count_nonzero(side)
        if min(count, len(z) - count) < 5:
            return None
        # The larger class's sums follow from the smaller one's.
        small = z[side if 2 * count < len(z) else ~side]
        parts = [(len(small), small.sum(0), small.T @ small)]
        parts.append((len(z) - parts[0][0], total - parts[0][1], products - parts[0][2]))
        one, zero = parts if 2 * count < len(z) else parts[::-1]
        c0, c1 = zero[1] / zero[0], one[1] / one[0]
        c = zero[2] / zero[0] - np.outer(c0, c0) + one[2] / one[0] - np.outer(c1, c1)
        v = np.linalg.solve(0.98 * c + np.diag(0.02 * np.diag(c) + 1e-12), c1 - c0)
        v /= v @ (c1 - c0)
        scores = z @ v - c0 @ v
        side, last = scores > 0.5, side
        if np.array_equal(side, last):
            break
    return valley(scores, *VALLEYS[0])[0], v, -c0 @ v


def fit(z, height):
    distance = np.linalg.norm(z - np.median(z, 0), axis=1)
    kept = distance <= np.quantile(distance, 0.98)
    z, height = z[kept], height[kept]
    axes = np.linalg.eigh(np.cov(z.T))[1]
    starts = [c_means(z)]
    for values in (height, z @ axes[:, -1], z @ axes[:, -2]):
        starts += [values > cut for cut in np.quantile(values, [0.1, 0.5, 0.9])]
    total, products = z.sum(0), z.T @ z
    results = [result for side in starts if (result := iterate(z, total, products, side))]
    return max(results, key=lambda result: result[0])[1:] if results else (np.zeros(z.shape[1]), 0.5)


def separation(z, height, widths):
    v, offset = fit(z, height)
    whole = z @ v + offset
    held = np.empty(len(z))
    for fold in range(4):
        out = np.arange(len(z)) % 4 == fold
        v, offset = fit(z[~out], height[~out])
        scores = z @ v + offset
        held[out] = np.clip(scores if np.cov(scores, whole)[0, 1] >= 0 else 1 - scores, -1, 2)[out]
    depth, ratio = max(valley(held, *at) for at in VALLEYS)
    if depth < 3.5 or ratio > 0.25:
        return 0
    gap = np.median(z[whole > 0.5], 0) - np.median(z[whole <= 0.5], 0)
    a, b = held[held > 0.5], held[held <= 0.5]
    return (a.mean() - b.mean()) / (a.std() + b.std()) if np.sqrt(widths @ gap**2 / widths.sum()) >= 0.025 else 0


def calibrate(channel):
    x = np.memmap(sys.argv[1], np.uint16, "r").reshape(-1, int(sys.argv[2]), SAMPLES)[:, channel].astype(np.float32)
    mean = x.mean(0) - x[:, :4].mean()
    sign = 1 if mean.max() > -mean.min() else -1
    mean *= sign
    top = mean.argmax()
    t = lambda f: 1 + np.flatnonzero(mean[:top] < f * mean[top])[-1]
    rise = max(8, t(0.9) - t(0.1))
    quiet = max(4, t(0.1) - rise // 4)
    noise = np.median(x[:, :quiet].std(1))
    x -= x[:, :quiet].mean(1, keepdims=True)
    x *= sign
    region = x[:, max(0, t(0.1) - rise // 2) : top + rise]
    height = uniform_filter1d(region, 2 * (rise // 4) + 1, axis=1, mode="nearest").max(1)
    x, region, height = (values[height > 3 * noise] for values in (x, region, height))
    smooth = uniform_filter1d(region, 2 * (rise // 16) + 1, axis=1, mode="nearest")
    rising = np.arange(smooth.shape[1]) < smooth.argmax(1)[:, None]
    running = np.zeros((len(x), SAMPLES + 1))
    np.cumsum(x, 1, out=running[:, 1:])
    rows = np.arange(len(x))
    start = max(0, t(0.1) - rise // 8)

    best = 0
    for f in (0, 0.2, 0.5):
        shift = np.zeros(len(x))
        if f:
            j = smooth.shape[1] - 2 - ((smooth < f * height[:, None]) & rising)[:, -2::-1].argmax(1)
            part = np.clip((f * height - smooth[rows, j]) / (smooth[rows, j + 1] - smooth[rows, j] + 1e-9), 0, 1)
            shift = np.clip(j + max(0, t(0.1) - rise // 2) + part - t(f) + 0.5, -rise / 2, rise / 2)
        for window in (1, 3, 30):
            span = min(window * rise, SAMPLES - start)
            edges = np.unique(start + np.floor(rise / 4 * ((1 + 4 * span / rise) ** (np.arange(17) / 16) - 1) + 0.5))
            at = np.clip(edges + shift[:, None], 0, SAMPLES - 1e-6)
            low = at.astype(int)
            sums = np.diff(running[rows[:, None], low] + (at - low) * x[rows[:, None], low])
            z = sums / np.diff(edges) / np.maximum(sums.sum(1, keepdims=True) / span, 1e-9)
            best = max(best, separation(z, height, np.diff(edges)))
    return round(float(best), 2)


if __name__ == "__main__":
    with Pool(int(os.environ.get("BENCH_THREADS", 1))) as pool:
        print(pool.map(calibrate, range(int(sys.argv[2])), chunksize=1))
