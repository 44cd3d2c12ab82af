"""The paper's five closed-form shower variables, vectorised over all events. It counts no tracks."""
import sys

import numpy as np
import pandas as pd

LAYERS, PADS, PITCH = 48, 96, 10.408
SIDE = PADS + 2

table = pd.read_csv(sys.argv[1], usecols=["event", "layer", "i", "j"], dtype=np.int64)
index, events = pd.factorize(table["event"])
pads = np.sort(((index * LAYERS + table["layer"].values) * SIDE + table["i"].values + 1) * SIDE + table["j"].values + 1)
pads = pads[np.r_[True, np.diff(pads) > 0]]
plane, i, j = pads // SIDE**2, pads // SIDE % SIDE, pads % SIDE


def per_layer(values=None):
    return np.bincount(plane, values, len(events) * LAYERS).reshape(-1, LAYERS)


count = per_layer()
fired, hits, z = count > 0, count.sum(1), np.arange(LAYERS)
begins = (count[:, :-3] >= 4) & (count[:, 1:-2] > 4) & (count[:, 2:-1] > 4) & (count[:, 3:] > 4)
begin = np.where(begins.any(1), begins.argmax(1), LAYERS)

first = fired & (fired.cumsum(1) <= 10)
dz = z - (first * z).sum(1, keepdims=True) / first.sum(1, keepdims=True)
spread = np.maximum((first * dz**2).sum(1, keepdims=True), 1e-9)
wide, squares = fired, 0
for place in (i, j):
    mean = per_layer(place) / np.maximum(count, 1)
    variance = per_layer(place**2) / np.maximum(count, 1) - mean**2
    axis = ((first * mean).sum(1) / first.sum(1))[:, None] + dz * (first * dz * mean).sum(1, keepdims=True) / spread
    wide = wide & (variance * PITCH**2 > 50**2)
    squares = squares + variance + (mean - axis) ** 2
widest = np.where(fired & (z >= begin[:, None]), squares, -1).argmax(1)

pairs = np.r_[np.diff(pads) == 1, False] + np.searchsorted(pads, pads + SIDE + 2) - np.searchsorted(pads, pads + SIDE - 1)
pd.DataFrame(
    {
        "event": events,
        "hits": hits,
        "layers": fired.sum(1),
        "begin": begin,
        "interacting_ratio": wide.sum(1) / fired.sum(1),
        "density": 1 + 2 * per_layer(pairs).sum(1) / hits,
        "radius": PITCH * np.sqrt((count * squares).sum(1) / hits),
        "length": np.where(begin < LAYERS, widest - begin, 0),
    }
).to_csv(sys.argv[2], index=False)
