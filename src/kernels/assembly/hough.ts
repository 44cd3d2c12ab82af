// The Hough transform of points in a plane. A point is a float in `layers` and one in `places`, sorted by layer;
// an angle is two floats, by which they are weighted to give rho. A strip is two neighbouring bins of rho at one
// angle, packed so that the fullest, and then the one at the first angle, is the greatest number.

const BIN_BITS: u32 = 15;
const ANGLE_BITS: u32 = 7;
const LAST_ANGLE: u32 = (1 << ANGLE_BITS) - 1;
const MOST_VOTES: u32 = 1023;

let angles: usize = 0;
let angleCount: u32 = 0;
let origin: f32 = 0;
let votes: usize = 0;
let strips: usize = 0;
let stripsEnd: usize = 0;
let attempts: i32 = 0;
let fewestVotes: u32 = 0;

/** `voteStore` is 16 bits for each bin, zeroed, with a vector to spare at either end. */
export function setUp(
  angleTable: usize,
  count: u32,
  rhoOrigin: f32,
  voteStore: usize,
  stripStore: usize,
): void {
  angles = angleTable;
  angleCount = count;
  origin = rhoOrigin;
  votes = voteStore + 16;
  strips = stripStore;
}

function rhoOf(layers: usize, places: usize, angle: u32): v128 {
  const along = f32x4.mul(v128.load(layers), v128.load32_splat(angles + angle * 8));
  const across = f32x4.mul(v128.load(places), v128.load32_splat(angles + angle * 8, 4));
  return f32x4.floor(f32x4.add(f32x4.add(along, across), f32x4.splat(origin)));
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
      store<u32>(stripsEnd, (((sum << ANGLE_BITS) | (LAST_ANGLE - angle)) << BIN_BITS) | (bin + lane));
      stripsEnd += 4;
      // If only the fullest strip is wanted, the next one must beat this.
      if (attempts == 1) fewestVotes = max(fewestVotes, sum + 1);
    }
  }
  for (let bin = least; bin <= greatest; bin += 8) v128.store(votes + bin * 2, i16x8.splat(0));
}

/** Finds the strips that hold at least `fewest` points. The last vector of points is padded with copies of one. */
export function vote(
  layers: usize,
  places: usize,
  count: usize,
  bins: usize,
  fewest: i16,
  mostAttempts: i32,
): void {
  stripsEnd = strips;
  attempts = mostAttempts;
  fewestVotes = fewest;
  for (let angle: u32 = 0; angle < angleCount && fewestVotes <= u32(count); angle++) {
    let least = i32x4.splat(i32.MAX_VALUE);
    let greatest = i32x4.splat(0);
    for (let at: usize = 0; at < count * 4; at += 16) {
      const bin = i32x4.trunc_sat_f32x4_s(inline.always(rhoOf(layers + at, places + at, angle)));
      least = i32x4.min_s(least, bin);
      greatest = i32x4.max_s(greatest, bin);
      v128.store(bins + at, bin);
    }
    for (let at = bins; at < bins + count * 4; at += 4) {
      const cell = votes + load<usize>(at) * 2;
      store<u16>(cell, load<u16>(cell) + 1);
    }
    const first = inline.always(~greatestLane(v128.not(least))) - 1;
    inline.always(collect(angle, first, inline.always(greatestLane(greatest))));
  }
  v128.store(stripsEnd, i32x4.splat(0));
}

function greatestLane(lanes: v128): u32 {
  const pairs = i32x4.max_u(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return max<u32>(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

function takeFullest(): u32 {
  let greatest = i32x4.splat(0);
  for (let at = strips; at < stripsEnd; at += 16) greatest = i32x4.max_u(greatest, v128.load(at));
  const fullest = greatestLane(greatest);
  let at = strips;
  while (!v128.any_true(i32x4.eq(v128.load(at), i32x4.splat(fullest)))) at += 16;
  while (load<u32>(at) != fullest) at += 4;
  stripsEnd -= 4;
  store<u32>(at, load<u32>(stripsEnd));
  store<u32>(stripsEnd, 0);
  return fullest;
}

/** Lists the numbers of the strip's points at `members`, and gives the list's end. A NaN place is in no strip. */
function listMembers(strip: u32, layers: usize, places: usize, count: usize, members: usize): usize {
  const angle = LAST_ANGLE - ((strip >> BIN_BITS) & LAST_ANGLE);
  const middle = f32x4.splat(f32(strip & ((1 << BIN_BITS) - 1)) + 0.5);
  for (let first: usize = 0; first < count; first += 4) {
    const rho = inline.always(rhoOf(layers + first * 4, places + first * 4, angle));
    const inside = f32x4.lt(f32x4.abs(f32x4.sub(rho, middle)), f32x4.splat(1));
    for (let found = i32x4.bitmask(inside); found; found &= found - 1) {
      const point = first + usize(ctz(found));
      store<usize>(members, point);
      if (point < count) members += 4;
    }
  }
  return members;
}

/**
 * Uses up strips, fullest first, until one has a run of points across `fewest` layers with no step beyond
 * `longestStep`. Leaves that strip's longest run at `members` and gives its length, or 0.
 */
export function nextRun(
  layers: usize,
  places: usize,
  count: usize,
  members: usize,
  fewest: i32,
  longestStep: f32,
): usize {
  while (stripsEnd > strips && attempts-- > 0) {
    const end = listMembers(takeFullest(), layers, places, count, members);
    let record = fewest - 1;
    let bestFrom: usize = 0;
    let bestTo: usize = 0;
    let from = members;
    let crossed = 0;
    let last: f32 = -Infinity;
    for (let at = members; at < end; at += 4) {
      const layer = load<f32>(layers + load<usize>(at) * 4);
      if (layer - last > longestStep) {
        from = at;
        crossed = 0;
      }
      crossed += i32(layer > last);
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
