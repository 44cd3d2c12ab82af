// Cancels an earlier pulse's tail. emulator/pulse/filter.ts has the plain model.
import { DROOP_FRACTION, DROOP_PIECES } from "../../constants";
import { DROOP_SLOPES, Settings } from "../generated/settings";

/** Corrects the filtered samples [from, to). `excess` is the baseline's sum less the pedestal. */
export function cancelTail(filtered: usize, from: i32, to: i32, excess: i32): void {
  const baseline = Settings.baseline;
  if (from < baseline) memory.fill(filtered + (from << 2), 0, (min(baseline, to) - from) << 2);
  // The product grows by the same amount at each sample. Shifted so, its high word is the correction.
  const factor = (<i64>excess) << (32 - DROOP_FRACTION);
  let knot = Settings.droopStart;
  for (let piece = 0, start = baseline; start < to; piece++) {
    const slope = piece < DROOP_PIECES ? load<i32>(DROOP_SLOPES + (piece << 2)) : 0;
    const next = piece < DROOP_PIECES ? start + (1 << Settings.droopStepLog2) : to;
    const end = min(next, to);
    let k = max(start, from);
    const first = factor * (knot + (k - start) * slope);
    const gain = factor * slope;
    let front = i64x2(first, first + gain);
    let back = i64x2.add(front, i64x2.splat(2 * gain));
    for (const gains = i64x2.splat(4 * gain); k + 4 <= end; k += 4) {
      const at = filtered + (k << 2);
      v128.store(at, i32x4.add(v128.load(at), v128.shuffle<i32>(front, back, 1, 3, 5, 7)));
      front = i64x2.add(front, gains);
      back = i64x2.add(back, gains);
    }
    for (let product = i64x2.extract_lane(front, 0); k < end; k++, product += gain)
      store<i32>(filtered + (k << 2), load<i32>(filtered + (k << 2)) + <i32>(product >> 32));
    knot += (next - start) * slope;
    start = next;
  }
}
