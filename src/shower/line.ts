/** A position across the calorimeter against the layer. */
export interface Line {
  readonly offset: number;
  readonly slope: number;
}

/** Unweighted least squares; flat if the points are all in one layer. */
export function fitLine<Point extends { readonly layer: number }>(
  points: readonly Point[],
  placeOf: (point: Point) => number,
): Line {
  let [sumZ, sumZZ, sumX, sumZX] = [0, 0, 0, 0];
  for (const point of points) {
    const x = placeOf(point);
    sumZ += point.layer;
    sumZZ += point.layer ** 2;
    sumX += x;
    sumZX += point.layer * x;
  }
  const spread = points.length * sumZZ - sumZ * sumZ;
  const slope = spread === 0 ? 0 : (points.length * sumZX - sumZ * sumX) / spread;
  return { offset: (sumX - slope * sumZ) / points.length, slope };
}
