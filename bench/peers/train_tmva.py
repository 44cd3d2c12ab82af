"""Trains TMVA's AdaBoost on all events. The time is TMVA's own for the training, without reading or evaluation."""
import json
import os
import sys

import ROOT

settings = json.loads(sys.argv[3])
os.chdir(os.path.dirname(sys.argv[1]))
trees = [ROOT.TTree(name, name) for name in ("signal", "background")]
for tree, file in zip(trees, sys.argv[1:3]):
    tree.ReadFile(file, "", ",")

loader = ROOT.TMVA.DataLoader("data")
for branch in trees[0].GetListOfBranches():
    loader.AddVariable(branch.GetName(), "F")
loader.AddSignalTree(trees[0], 1.0, "Training")
loader.AddBackgroundTree(trees[1], 1.0, "Training")
tests = [tree.CloneTree(10) for tree in trees]
loader.AddSignalTree(tests[0], 1.0, "Test")
loader.AddBackgroundTree(tests[1], 1.0, "Test")
loader.PrepareTrainingAndTestTree("", "!V")

factory = ROOT.TMVA.Factory("bench", "Silent:!DrawProgressBar:!ModelPersistence:AnalysisType=Classification")
options = "NTrees={trees}:MaxDepth={depth}:AdaBoostBeta={learningRate}:nCuts={cuts}"
method = factory.BookMethod(loader, ROOT.TMVA.Types.kBDT, "BDT", options.format(**settings, cuts=settings["bins"] - 1))
factory.TrainAllMethods()
print(json.dumps({"seconds": method.GetTrainTime()}))
