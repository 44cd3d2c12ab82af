"""Counts and sums a trace table. For plain integers loadtxt is quicker than pandas."""
import sys

import numpy as np

traces = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1, dtype=np.int16)
print(len(traces), traces.min(), traces.max(), traces.sum(dtype=np.int64))
