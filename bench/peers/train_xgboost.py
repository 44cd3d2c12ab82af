"""Trains XGBoost's histogram method with our trees, depth, learning rate and bins. Reading is not timed."""
import json
import os
import sys
import time

import numpy as np
import xgboost

signal, background = (np.loadtxt(file, delimiter=",", skiprows=1, dtype=np.float32) for file in sys.argv[1:3])
settings = json.loads(sys.argv[3])
events = np.vstack([signal, background])
labels = np.r_[np.ones(len(signal)), np.zeros(len(background))]
shared = {"max_bin": settings["bins"], "nthread": int(os.environ["BENCH_THREADS"])}
parameters = {
    "objective": "binary:logistic",
    "tree_method": "hist",
    "max_depth": settings["depth"],
    "eta": settings["learningRate"],
    "min_child_weight": 0.25,
    **shared,
}

started = time.perf_counter()
xgboost.train(parameters, xgboost.QuantileDMatrix(events, labels, **shared), settings["trees"])
print(json.dumps({"seconds": time.perf_counter() - started}))
