"""XGBoost as the peer of the BDT emulator and of `bdt predict`; it also makes their inputs.

  make NAME ROWS MODEL TABLE   a model of that size, and a table of 12-bit inputs
  inplace MODEL TABLE          times in-place prediction on float32 rows that are already in memory
  csv MODEL TABLE OUT          from CSV to CSV with pandas

With PIDFORGE_BDT_MODELS, `make` takes NAME/model.json from that folder, and draws rows around NAME/rows.csv's.
"""
import json
import os
import shutil
import sys
import time

import numpy as np
import pandas as pd
import xgboost

THREADS = int(os.environ["BENCH_THREADS"])
SIZES = {"small": (16, 20, 3), "large": (6, 100, 4)}
WARM_UPS = 5


def load(model):
    return xgboost.Booster({"nthread": THREADS}, model_file=model)


def make(name, rows, model, table):
    random = np.random.default_rng(1)
    folder = os.environ.get("PIDFORGE_BDT_MODELS")
    inputs, trees, depth = SIZES[name]
    if folder:
        shutil.copyfile(os.path.join(folder, name, "model.json"), model)
        seeds = pd.read_csv(os.path.join(folder, name, "rows.csv")).drop(columns="expected")
    else:
        labels = random.integers(0, 2, 20_000)
        values = random.normal(1500 + np.outer(labels, random.normal(0, 300, inputs)), 300 + 200 * labels[:, None])
        seeds = pd.DataFrame(values.round().clip(0, 4095)).add_prefix("x")
        parameters = {"objective": "binary:logistic", "max_depth": depth, "nthread": THREADS}
        xgboost.train(parameters, xgboost.DMatrix(seeds, labels), trees).save_model(model)
    events = seeds.sample(int(rows), replace=True, random_state=1)
    (events + random.integers(-50, 51, events.shape)).clip(0, 4095).astype(int).to_csv(table, index=False)


def inplace(model, table):
    booster, events = load(model), np.ascontiguousarray(pd.read_csv(table), dtype=np.float32)
    for _ in range(WARM_UPS):
        booster.inplace_predict(events, predict_type="margin")
    started = time.perf_counter()
    booster.inplace_predict(events, predict_type="margin")
    print(json.dumps({"seconds": time.perf_counter() - started}))


def csv(model, table, out):
    scores = load(model).inplace_predict(pd.read_csv(table, dtype=np.float32), predict_type="margin")
    pd.DataFrame({"score": scores}).to_csv(out, index=False)


{"make": make, "inplace": inplace, "csv": csv}[sys.argv[1]](*sys.argv[2:])
