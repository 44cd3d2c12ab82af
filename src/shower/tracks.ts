import { HoughPlane } from "../kernels/hough.ts";
import type { Geometry } from "./geometry.ts";
import { fitLine } from "./line.ts";
import type { Cluster } from "./pad-map.ts";

/** A track crosses more than six layers, and misses at most one at a time. */
const TRACK = { fewestLayers: 7, longestStep: 2 };
/** A cluster is dense if it has more hits, or if it has a larger neighbour or more neighbours within this many mm. */
const SPARSE = { hits: 4, neighbours: 2, reach: 50 };
/** In pads: clusters this near a fitted line belong to it. */
const ROAD = 2;
/** Bounds the time spent on an event that is all noise. */
const MOST_STRIPS = 2000;

export interface Tracks {
  readonly tracks: number;
  /** Hits in the tracks' clusters. */
  readonly trackHits: number;
  /** Hits in clusters that are not dense. */
  readonly sparseHits: number;
}

/** The centre of a cluster, in pads. */
interface Point {
  readonly layer: number;
  readonly x: number;
  readonly y: number;
  readonly hits: number;
  /** By a track. */
  taken: boolean;
}

function isSparse(point: Point, layer: readonly Point[], reach: number): boolean {
  let neighbours = 0;
  for (const other of layer) {
    if (Math.abs(other.x - point.x) > reach || Math.abs(other.y - point.y) > reach) continue;
    if (other.hits > SPARSE.hits || (other !== point && ++neighbours > SPARSE.neighbours)) return false;
  }
  return true;
}

const xOf = (point: Point) => point.x;
const yOf = (point: Point) => point.y;

/** The free points near the line through `points`. */
function roadAround(points: readonly Point[], all: readonly Point[]): Point[] {
  const [x, y] = [fitLine(points, xOf), fitLine(points, yOf)];
  return all.filter((point) => {
    const dx = point.x - x.offset - x.slope * point.layer;
    const dy = point.y - y.offset - y.slope * point.layer;
    return !point.taken && dx * dx + dy * dy <= ROAD * ROAD;
  });
}

/** Counts track segments: lines of sparse clusters that the Hough transform finds in z-x, and then in z-y. */
export class TrackFinder {
  readonly #zx: HoughPlane<Point>;
  readonly #zy: HoughPlane<Point>;
  readonly #reach: number;

  constructor({ layers, pads, pitch, spacing }: Geometry) {
    const shape = { layers, pads, padsPerLayer: spacing / pitch, ...TRACK };
    this.#zx = new HoughPlane(shape);
    this.#zy = new HoughPlane(shape);
    this.#reach = SPARSE.reach / pitch;
  }

  /** `clusters` are listed layer by layer. */
  find(clusters: readonly (readonly Cluster[])[]): Tracks {
    const sparse: Point[] = [];
    for (const ofLayer of clusters) {
      const points = ofLayer.map(({ layer, hits, i, j }) => ({
        layer,
        hits,
        x: i / hits,
        y: j / hits,
        taken: false,
      }));
      for (const point of points) if (isSparse(point, points, this.#reach)) sparse.push(point);
    }
    return {
      tracks: this.#takeTracks(sparse),
      trackHits: sparse.reduce((sum, { hits, taken }) => sum + (taken ? hits : 0), 0),
      sparseHits: sparse.reduce((sum, { hits }) => sum + hits, 0),
    };
  }

  #takeTracks(points: readonly Point[]): number {
    let [tracks, free] = [0, points.length];
    if (free >= TRACK.fewestLayers) this.#zx.vote(points, xOf, MOST_STRIPS);
    while (free >= TRACK.fewestLayers) {
      const alignedInX = this.#zx.nextRun();
      if (!alignedInX) break;
      this.#zy.vote(alignedInX, yOf, 1);
      const seed = this.#zy.nextRun();
      if (!seed) continue;
      tracks++;
      // The whole line is taken, beyond any gap too: a muon that two chambers in a row miss is still one track.
      const road = roadAround(seed, points);
      for (const point of road.length > seed.length ? roadAround(road, points) : road) point.taken = true;
      for (const point of seed) point.taken = true;
      free = 0;
      points.forEach(({ taken }, k) => (taken ? this.#zx.withdraw(k) : free++));
    }
    return tracks;
  }
}
