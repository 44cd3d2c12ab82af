import type { Geometry } from "./geometry.ts";

/** The fired pads of an event, of which there is at least one. A pad may be listed more than once. */
export interface Hits {
  readonly hits: number;
  /** Four numbers a hit: layer, i, j and threshold. */
  readonly fields: ArrayLike<number>;
}

/** The hits of one layer: their number, and sums of their pad numbers and of the squares. */
export interface LayerSums {
  readonly layer: number;
  hits: number;
  i: number;
  j: number;
  ii: number;
  jj: number;
}

/** Pads of one layer that are joined by their edges. */
export interface Cluster {
  readonly layer: number;
  hits: number;
  /** Sums of the pad numbers. */
  i: number;
  j: number;
}

/** One event at a time, with every pad once. Its sums are whole numbers, so the order of the hits changes nothing. */
export class PadMap {
  hits = 0;
  readonly layers: readonly LayerSums[];
  /** How many pads have 1, 2 and 3 as their highest threshold. */
  readonly thresholds = [0, 0, 0];
  /** Ordered pairs of hits in one layer that touch by an edge or a corner. */
  touching = 0;
  /** Layer by layer. */
  clusters: Cluster[][] = [];
  /** The pad numbers of each hit. */
  i = new Uint16Array(0);
  j = new Uint16Array(0);

  /** Each pad's threshold, or 0. An empty border saves tests at the edges. */
  readonly #grid: Uint8Array;
  readonly #side: number;
  #cells = new Int32Array(0);
  #stack = new Int32Array(0);

  constructor({ layers, pads }: Geometry) {
    this.layers = Array.from({ length: layers }, (_, layer) => ({
      layer,
      hits: 0,
      i: 0,
      j: 0,
      ii: 0,
      jj: 0,
    }));
    this.#side = pads + 2;
    this.#grid = new Uint8Array(layers * this.#side ** 2);
  }

  load(event: Hits): void {
    if (this.#cells.length < event.hits) {
      [this.#cells, this.#stack] = [new Int32Array(2 * event.hits), new Int32Array(2 * event.hits)];
      [this.i, this.j] = [new Uint16Array(2 * event.hits), new Uint16Array(2 * event.hits)];
    }
    for (const sums of this.layers) sums.hits = sums.i = sums.j = sums.ii = sums.jj = 0;
    this.#mark(event);
    this.#countNeighbours();
    this.#takeClusters();
  }

  #mark({ hits, fields }: Hits): void {
    const [grid, side] = [this.#grid, this.#side];
    let count = 0;
    for (let at = 0; at < 4 * hits; at += 4) {
      const i = fields[at + 1];
      const j = fields[at + 2];
      const cell = (fields[at] * side + i + 1) * side + j + 1;
      if (grid[cell] === 0) {
        const sums = this.layers[fields[at]];
        sums.hits++;
        sums.i += i;
        sums.j += j;
        sums.ii += i * i;
        sums.jj += j * j;
        this.i[count] = i;
        this.j[count] = j;
        this.#cells[count++] = cell;
      }
      grid[cell] = Math.max(grid[cell], fields[at + 3]);
    }
    this.hits = count;
  }

  #countNeighbours(): void {
    const [grid, side] = [this.#grid, this.#side];
    const fired = (cell: number) => (grid[cell] + 3) >> 2;
    let pairs = 0;
    this.thresholds.fill(0);
    for (let hit = 0; hit < this.hits; hit++) {
      const cell = this.#cells[hit];
      pairs += fired(cell + 1) + fired(cell + side - 1) + fired(cell + side) + fired(cell + side + 1);
      this.thresholds[grid[cell] - 1]++;
    }
    this.touching = 2 * pairs;
  }

  /** A flood fill that wipes the grid for the next event as it goes. */
  #takeClusters(): void {
    const [grid, side, stack] = [this.#grid, this.#side, this.#stack];
    let top = 0;
    const take = (cell: number) => {
      if (grid[cell] === 0) return;
      grid[cell] = 0;
      stack[top++] = cell;
    };
    this.clusters = this.layers.map(() => []);
    for (let hit = 0; hit < this.hits; hit++) {
      take(this.#cells[hit]);
      if (top === 0) continue;
      const cluster = { layer: (stack[0] / (side * side)) | 0, hits: 0, i: 0, j: 0 };
      while (top > 0) {
        const cell = stack[--top];
        const row = (cell / side) | 0;
        cluster.hits++;
        cluster.i += row - cluster.layer * side - 1;
        cluster.j += cell - row * side - 1;
        take(cell - 1);
        take(cell + 1);
        take(cell - side);
        take(cell + side);
      }
      this.clusters[cluster.layer].push(cluster);
    }
  }
}
