/** Pads of one layer that are joined by their edges. */
export class Cluster {
    layer = 0;
    hits = 0;
    /** The centre, in pads. */
    x = NaN;
    y = NaN;
    /** By a track. */
    taken = false;
}
/** One event at a time, with every pad once. Its sums are whole numbers, so the order of the hits changes nothing. */
export class PadMap {
    hits = 0;
    layers;
    /** How many pads have 1, 2 and 3 as their highest threshold. */
    thresholds = [0, 0, 0];
    /** Ordered pairs of hits in one layer that touch by an edge or a corner. */
    touching = 0;
    /** Sorted by layer. */
    clusters = [];
    /** The pad numbers of each hit. */
    i = new Uint16Array(0);
    j = new Uint16Array(0);
    /** Each pad's threshold, or 0. An empty border saves tests at the edges. */
    #grid;
    #side;
    /** From a cell to those that share an edge with it. */
    #edges;
    #cells = new Int32Array(0);
    #byLayer = new Int32Array(0);
    #queue = new Int32Array(0);
    #layerEnds;
    /** Used again for each event, since making clusters anew takes longer than finding them. */
    #pool = [];
    constructor({ layers, pads }) {
        this.layers = Array.from({ length: layers }, (_, layer) => ({
            layer,
            hits: 0,
            i: 0,
            j: 0,
            ii: 0,
            jj: 0,
        }));
        this.#layerEnds = new Int32Array(layers);
        this.#side = pads + 2;
        this.#edges = Int32Array.of(-1, 1, -this.#side, this.#side);
        this.#grid = new Uint8Array(layers * this.#side ** 2);
    }
    load(event) {
        if (this.#cells.length < event.hits) {
            [this.#cells, this.#byLayer, this.#queue] = [0, 1, 2].map(() => new Int32Array(2 * event.hits));
            [this.i, this.j] = [new Uint16Array(2 * event.hits), new Uint16Array(2 * event.hits)];
        }
        for (const sums of this.layers)
            sums.hits = sums.i = sums.j = sums.ii = sums.jj = 0;
        this.#mark(event);
        this.#countNeighbours();
        this.#sortByLayer();
        this.#takeClusters();
    }
    #mark({ hits, fields }) {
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
    #countNeighbours() {
        const [grid, side] = [this.#grid, this.#side];
        const fired = (cell) => (grid[cell] + 3) >> 2;
        let pairs = 0;
        this.thresholds.fill(0);
        for (let hit = 0; hit < this.hits; hit++) {
            const cell = this.#cells[hit];
            pairs += fired(cell + 1) + fired(cell + side - 1) + fired(cell + side) + fired(cell + side + 1);
            this.thresholds[grid[cell] - 1]++;
        }
        this.touching = 2 * pairs;
    }
    #sortByLayer() {
        const [ends, area] = [this.#layerEnds, this.#side ** 2];
        for (let layer = 0, start = 0; layer < ends.length; start += this.layers[layer++].hits)
            ends[layer] = start;
        for (let hit = 0; hit < this.hits; hit++)
            this.#byLayer[ends[(this.#cells[hit] / area) | 0]++] = this.#cells[hit];
    }
    #takeClusters() {
        let count = 0;
        for (let hit = 0, layer = 0; hit < this.hits; hit++) {
            while (hit === this.#layerEnds[layer])
                layer++;
            if (this.#grid[this.#byLayer[hit]] === 0)
                continue;
            if (count === this.#pool.length)
                this.#pool.push(new Cluster());
            this.#flood(this.#pool[count++], layer, this.#byLayer[hit]);
        }
        this.clusters = this.#pool.slice(0, count);
    }
    /** Gathers the cluster around a cell, and wipes it from the grid for the next event. */
    #flood(cluster, layer, first) {
        const grid = this.#grid;
        const side = this.#side;
        const queue = this.#queue;
        let hits = 1;
        let rows = 0;
        let columns = 0;
        queue[0] = first;
        grid[first] = 0;
        for (let next = 0; next < hits; next++) {
            const cell = queue[next];
            const row = (cell / side) | 0;
            rows += row - layer * side - 1;
            columns += cell - row * side - 1;
            for (let k = 0; k < 4; k++) {
                const neighbour = cell + this.#edges[k];
                // Always written, and counted only if fired: a branch here could not be predicted.
                queue[hits] = neighbour;
                hits += (grid[neighbour] + 3) >> 2;
                grid[neighbour] = 0;
            }
        }
        cluster.layer = layer;
        cluster.hits = hits;
        cluster.x = rows / hits;
        cluster.y = columns / hits;
        cluster.taken = false;
    }
}
