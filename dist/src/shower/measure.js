import { Line } from "./line.js";
import { PadMap } from "./pad-map.js";
import { TrackFinder } from "./tracks.js";
const START_HITS = 4;
const CONFIRMING_LAYERS = 3;
const START_LAYERS = 2;
const AXIS_LAYERS = 10;
const ENTRY_LAYERS = 5;
/** In the SDHCAL, an electron's shower has all but ended this many layers after its start. */
const FRONT_LAYERS = 14;
/** In mm; about one and a half Molière radii of the SDHCAL. */
const CORE_RADIUS = 40;
/** Spreads that differ by less, relatively, are a tie that rounding must not decide. */
const TIE = 1e-12;
const sumOver = (layers, term) => layers.reduce((sum, sums) => sum + term(sums), 0);
/** Of a layer's pad numbers, in pads². */
const varianceI = ({ hits, i, ii }) => (hits * ii - i * i) / (hits * hits);
const varianceJ = ({ hits, j, jj }) => (hits * jj - j * j) / (hits * hits);
const centreOf = ({ layer, hits, i, j }) => ({ layer, x: i / hits, y: j / hits });
function beginOf(layers) {
    let busy = 0;
    for (const { layer, hits } of layers) {
        busy = hits > START_HITS ? busy + 1 : 0;
        const first = layer - CONFIRMING_LAYERS;
        if (busy >= CONFIRMING_LAYERS && first >= 0 && layers[first].hits >= START_HITS)
            return first;
    }
    return layers.length;
}
function isInteracting(sums, { pitch, interactingRule, interactingRms, interactingHits }) {
    const [x, y] = [varianceI(sums), varianceJ(sums)];
    const variance = interactingRule === "both" ? Math.min(x, y) : x + y;
    return sums.hits >= interactingHits && variance * pitch ** 2 > interactingRms ** 2;
}
/** The RMS distance from the axis, in pads, and the number of layers from `begin` to where it is largest. */
function aboutAxis(fired, begin) {
    const axis = new Line(fired.slice(0, AXIS_LAYERS).map(centreOf));
    let [squares, hits, widest, length] = [0, 0, -1, 0];
    for (const sums of fired) {
        const meanSquare = varianceI(sums) + varianceJ(sums) + axis.squaredDistance(centreOf(sums));
        squares += sums.hits * meanSquare;
        hits += sums.hits;
        if (sums.layer < begin || meanSquare <= widest * (1 + TIE))
            continue;
        widest = meanSquare;
        length = sums.layer - begin;
    }
    return { radius: Math.sqrt(squares / hits), length };
}
/** The hits' mean distance from their centre, seen along the beam, in pads, and how many lie within `reach` of it. */
function aboutCentre(map, reach) {
    const x = sumOver(map.layers, ({ i }) => i) / map.hits;
    const y = sumOver(map.layers, ({ j }) => j) / map.hits;
    let [distances, inside] = [0, 0];
    for (let hit = 0; hit < map.hits; hit++) {
        const distance = Math.sqrt((map.i[hit] - x) ** 2 + (map.j[hit] - y) ** 2);
        // Rounded to float32, the terms add up exactly, in any order.
        distances += Math.fround(distance + 1);
        inside += +(distance <= reach);
    }
    return { width: distances / map.hits - 1, inside };
}
/** A function that gives all variables of an event. It never sees the beam energy. */
export function showerMeter(geometry) {
    const map = new PadMap(geometry);
    const finder = new TrackFinder(geometry);
    return (event) => {
        map.load(event);
        const { hits, thresholds } = map;
        const fired = map.layers.filter((sums) => sums.hits > 0);
        const begin = beginOf(map.layers);
        const start = begin < geometry.layers ? begin : fired[0].layer;
        const { radius, length } = aboutAxis(fired, begin);
        const { width, inside } = aboutCentre(map, CORE_RADIUS / geometry.pitch);
        const { tracks, trackHits, sparseHits } = finder.find(map.clusters);
        const centre = sumOver(fired, (sums) => sums.hits * sums.layer) / hits;
        const hitsBefore = (end) => sumOver(fired, (sums) => (sums.layer < end ? sums.hits : 0));
        const opening = fired.filter(({ layer }) => layer >= start).slice(0, 2 * START_LAYERS);
        return {
            hits,
            layers: fired.length,
            begin,
            track_multiplicity: tracks,
            interacting_ratio: sumOver(fired, (sums) => +isInteracting(sums, geometry)) / fired.length,
            density: 1 + map.touching / hits,
            radius: radius * geometry.pitch,
            length,
            second_share: thresholds[1] / hits,
            third_share: thresholds[2] / hits,
            hits_per_layer: hits / fired.length,
            entry_hits: hitsBefore(ENTRY_LAYERS),
            depth: centre,
            depth_rms: Math.sqrt(sumOver(fired, (sums) => sums.hits * (sums.layer - centre) ** 2) / hits),
            start_hits: hitsBefore(start + START_LAYERS) - hitsBefore(start),
            start_width: Math.sqrt(sumOver(opening, (sums) => varianceI(sums) + varianceJ(sums)) / opening.length) *
                geometry.pitch,
            halo_hits: hits - inside,
            front_share: hitsBefore(start + FRONT_LAYERS) / hits,
            peak_share: Math.max(...fired.map((sums) => sums.hits)) / hits,
            core_width: width * geometry.pitch,
            core_share: inside / hits,
            cluster_size: hits / map.clusters.length,
            sparse_share: sparseHits / hits,
            track_share: trackHits / hits,
            thresholds: [thresholds[0], thresholds[1], thresholds[2]],
        };
    };
}
