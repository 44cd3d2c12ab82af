"""Rounds of scikit-fuzzy's c-means on a float32 table: FILE COLUMNS ROUNDS. Prints their time."""
import json
import sys
import time

import numpy as np
from skfuzzy.cluster import cmeans

path, columns, rounds = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
# It works in doubles on features by rows; handing it that spares it every conversion.
table = np.fromfile(path, np.float32).reshape(-1, columns).astype(np.float64).T
started = time.perf_counter()
cmeans(table, 2, 1.2, error=0, maxiter=rounds, seed=1)
print(json.dumps({"seconds": time.perf_counter() - started}))
