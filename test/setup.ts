import fc from "fast-check";

// One seed, so that a failure in CI replays anywhere. Set FC_SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20270102) });
