// The Hough transform of points in a plane. A point is a float in `layers` and one in `places`, sorted by layer;
// an angle is two floats, by which they are weighted to give rho. A strip is two neighbouring bins of rho at one
// angle, packed into 32 bits: its votes, its angle and its first bin.

const BIN_BITS: u32 = 15;
const ANGLE_BITS: u32 = 7;
const MOST_VOTES: u32 = 1022;

let angles: usize = 0;
let angleCount: u32 = 0;
let origin: f32 = 0;
let votes: usize = 0;
/** For each bin, the layers that voted for it: a bit each, counted round a word. */
let voters: usize = 0;
let strips: usize = 0;
let stripsEnd: usize = 0;
/** From a strip's place in the list to its voters. */
let toVoters: usize = 0;
let attempts: i32 = 0;
let fewestLayers: i32 = 0;
let longestStep: i32 = 0;
/** The votes of the strips now being taken, and the place in their list. */
let level: u32 = 0;
let cursor: usize = 0;
let fewestVotes: u32 = 0;

/**
 * A run crosses `fewest` layers with no step beyond `step`. For each bin, `voteStore` has 16 bits and `voterStore` 32,
 * zeroed, with eight bins to spare at either end.
 */
export function setUp(
  angleTable: usize,
  count: u32,
  rhoOrigin: f32,
  voteStore: usize,
  voterStore: usize,
  stripStore: usize,
  stripVoterStore: usize,
  fewest: i32,
  step: i32,
): void {
  angles = angleTable;
  angleCount = count;
  origin = rhoOrigin;
  votes = voteStore + 16;
  voters = voterStore + 32;
  strips = stripStore;
  toVoters = stripVoterStore - stripStore;
  fewestLayers = fewest;
  longestStep = step;
}

/** Takes the strips out of the list whose layers cannot hold a run, which are most. */
function dropHopeless(): void {
  let kept = strips;
  for (let at = strips; at < stripsEnd; at += 16) {
    const layerBits = v128.load(at + toVoters);
    let ends = layerBits;
    for (let crossed = 1; crossed < fewestLayers; crossed++) {
      let reached = i32x4.splat(0);
      for (let step = 1; step <= longestStep; step++)
        reached = v128.or(reached, v128.or(i32x4.shl(ends, step), i32x4.shr_u(ends, 32 - step)));
      ends = v128.and(reached, layerBits);
    }
    let hopeful = i32x4.bitmask(i32x4.ne(ends, i32x4.splat(0)));
    for (let own = at; own < min(at + 16, stripsEnd); own += 4) {
      store<u32>(kept, load<u32>(own));
      kept += 4 * (hopeful & 1);
      hopeful >>= 1;
    }
  }
  stripsEnd = kept;
}

function rhoOf(layers: usize, places: usize, perLayer: v128, perPad: v128): v128 {
  return f32x4.floor(f32x4.add(f32x4.mul(v128.load(layers), perLayer), f32x4.mul(v128.load(places), perPad)));
}

/** Lists the strips between two bins that have enough votes and no fuller neighbour, and wipes the votes. */
function collect(angle: u32, least: u32, greatest: u32): void {
  for (let bin = least; bin <= greatest; bin += 8) {
    const at = votes + bin * 2;
    const own = v128.load(at);
    const next = v128.load(at, 2);
    const full = i16x8.ge_u(i16x8.add(own, next), i16x8.splat(i16(fewestVotes)));
    const peak = v128.and(i16x8.ge_u(own, v128.load(at, 4)), i16x8.gt_u(next, v128.load(at - 2)));
    for (let found = i16x8.bitmask(v128.and(full, peak)); found; found &= found - 1) {
      const lane = u32(ctz(found));
      const sum = min(u32(load<u16>(at + lane * 2)) + load<u16>(at + lane * 2, 2), MOST_VOTES);
      const bits = voters + (bin + lane) * 4;
      store<u32>(stripsEnd, (((sum << ANGLE_BITS) | angle) << BIN_BITS) | (bin + lane));
      store<u32>(stripsEnd + toVoters, load<u32>(bits) | load<u32>(bits, 4));
      stripsEnd += 4;
      // If only the fullest strip is wanted, the next one must beat this.
      if (attempts == 1) fewestVotes = max(fewestVotes, sum + 1);
    }
  }
  for (let bin = least; bin <= greatest; bin += 8) {
    v128.store(votes + bin * 2, i16x8.splat(0));
    v128.store(voters + bin * 4, i16x8.splat(0));
    v128.store(voters + bin * 4, i16x8.splat(0), 16);
  }
}

/** The stores are arguments, since a global would be read again after every vote. */
function castVotes(bins: usize, bits: usize, count: usize, counts: usize, layerBits: usize): void {
  for (let at: usize = 0; at < count * 4; at += 4) {
    const bin = load<usize>(bins + at);
    store<u16>(counts + bin * 2, load<u16>(counts + bin * 2) + 1);
    store<u32>(layerBits + bin * 4, load<u32>(layerBits + bin * 4) | load<u32>(bits + at));
  }
}

/** Finds the strips that hold enough points for a run. The last vector of points is padded with copies of one. */
export function vote(
  layers: usize,
  places: usize,
  count: usize,
  bins: usize,
  bits: usize,
  mostAttempts: i32,
): void {
  stripsEnd = strips;
  attempts = mostAttempts;
  fewestVotes = fewestLayers;
  for (let at: usize = 0; at < count * 4; at += 4) store<u32>(bits + at, 1 << i32(load<f32>(layers + at)));
  // Added to 2^23, a whole number stands in a float's low bits.
  const whole = f32x4.splat(8388608);
  const shifted = f32x4.add(whole, f32x4.splat(origin));
  for (let angle: u32 = 0; angle < angleCount && fewestVotes <= u32(count); angle++) {
    const perLayer = v128.load32_splat(angles + angle * 8);
    const perPad = v128.load32_splat(angles + angle * 8, 4);
    let least = i32x4.splat(i32.MAX_VALUE);
    let greatest = i32x4.splat(0);
    for (let at: usize = 0; at < count * 4; at += 16) {
      const rho = inline.always(rhoOf(layers + at, places + at, perLayer, perPad));
      const bin = i32x4.sub(f32x4.add(rho, shifted), whole);
      least = i32x4.min_s(least, bin);
      greatest = i32x4.max_s(greatest, bin);
      v128.store(bins + at, bin);
    }
    inline.always(castVotes(bins, bits, count, votes, voters));
    const first = inline.always(~greatestLane(v128.not(least))) - 1;
    inline.always(collect(angle, first, inline.always(greatestLane(greatest))));
  }
  // A hopeless strip uses up an attempt too, so they can be dropped only if there are attempts for all.
  if (stripsEnd - strips <= 4 * usize(attempts)) dropHopeless();
  v128.store(stripsEnd, i32x4.splat(0));
  level = MOST_VOTES + 1;
  cursor = stripsEnd;
}

function greatestLane(lanes: v128): u32 {
  const pairs = i32x4.max_u(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return max<u32>(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

/** The fullest strip that is left, the first angle first, or 0. It sweeps the list once for each number of votes. */
function takeFullest(): u32 {
  const shift = ANGLE_BITS + BIN_BITS;
  while (level > 0) {
    for (; cursor < stripsEnd; cursor += 4) {
      const strip = load<u32>(cursor);
      if (strip >> shift != level) continue;
      cursor += 4;
      return strip;
    }
    const limit = i32x4.splat(level << shift);
    let lower = i32x4.splat(0);
    for (let at = strips; at < stripsEnd; at += 16) {
      lower = i32x4.max_u(lower, v128.and(v128.load(at), i32x4.lt_u(v128.load(at), limit)));
    }
    level = greatestLane(lower) >> shift;
    cursor = strips;
  }
  return 0;
}

/** Lists the numbers of the strip's points at `members`, and gives the list's end. A NaN place is in no strip. */
function listMembers(strip: u32, layers: usize, places: usize, count: usize, members: usize): usize {
  const angle = angles + ((strip >> BIN_BITS) & ((1 << ANGLE_BITS) - 1)) * 8;
  const perLayer = v128.load32_splat(angle);
  const perPad = v128.load32_splat(angle, 4);
  const middle = f32x4.splat(f32(strip & ((1 << BIN_BITS) - 1)) + 0.5 - origin);
  const one = f32x4.splat(1);
  // Members are gathered as the bits of a word, since a branch on each point could not be predicted.
  for (let first: usize = 0; first < count; first += 64) {
    const points = min<usize>(count - first, 64);
    let found: u64 = 0;
    for (let k: usize = 0; k < points; k += 4) {
      const rho = inline.always(rhoOf(layers + (first + k) * 4, places + (first + k) * 4, perLayer, perPad));
      found |= u64(i32x4.bitmask(f32x4.lt(f32x4.abs(f32x4.sub(rho, middle)), one))) << u64(k);
    }
    for (found &= u64.MAX_VALUE >> u64(64 - points); found; found &= found - 1) {
      store<usize>(members, first + usize(ctz(found)));
      members += 4;
    }
  }
  return members;
}

/** Uses up strips, fullest first, until one has a run. Leaves its longest at `members` and gives the length, or 0. */
export function nextRun(layers: usize, places: usize, count: usize, members: usize): usize {
  while (attempts-- > 0) {
    const strip = takeFullest();
    if (strip == 0) break;
    const end = listMembers(strip, layers, places, count, members);
    if (end < members + usize(fewestLayers) * 4) continue;
    let record = fewestLayers - 1;
    let bestFrom: usize = 0;
    let bestTo: usize = 0;
    let from = members;
    let crossed = 0;
    let last: f32 = -Infinity;
    for (let at = members; at < end; at += 4) {
      const layer = load<f32>(layers + load<usize>(at) * 4);
      const goesOn = -i32(layer - last <= f32(longestStep));
      from = at - ((at - from) & usize(goesOn));
      crossed = (crossed & goesOn) + i32(layer > last);
      last = layer;
      if (crossed > record || from == bestFrom) {
        record = crossed;
        bestFrom = from;
        bestTo = at + 4;
      }
    }
    if (bestTo == 0) continue;
    memory.copy(members, bestFrom, bestTo - bestFrom);
    return (bestTo - bestFrom) / 4;
  }
  return 0;
}
