// Counts a channel's groups of pulses: each is divided for as long as a valley parts the halves.
import { cross, least, maxIndex, range } from "d3-array";
import { withTables } from "../../kernels/workspace.js";
import { attempt } from "../../support/scratch.js";
import { CRITERIA } from "../criteria.js";
import { sharedKnots } from "../curves.js";
import { marked, otherRows, pick, pickRows, place, rowsInOrder, rowsOf, thin } from "../rows.js";
import { difference, dot, filled, product, sumOfLines, total } from "../statistics.js";
import { isPulser } from "./kinds.js";
import { doubting, removeCircumstances, undisturbed } from "./circumstances.js";
import { contrast, distinctness } from "./distinct.js";
import { fitMixture, joined, LEAST_MEMBERS, meanShapes, rowsOfGroup, somePulses, } from "./mixture.js";
import { firstGuesses } from "./seeds.js";
import { retraced } from "./tracing.js";
/** Six species, a pulser, pickup, and some to spare. */
const MOST_DIVISIONS = 20;
const ROUNDS = { first: 3, trial: 6, whole: 5 };
/** This many pulses show whether a group has two halves. */
const MOST_HALVED = 1500;
/** A guess is tried again from this significance, if it has at most this share of the pulses. */
const [PROMISING, RARE] = [2.8, 0.05];
/** A group has changed if no more than this share of it stays together. */
const MOST_STAYING = 0.9;
const seedOf = (members, law) => ({ members, weights: members, law });
const reshaped = (group, change) => ({
    ...group,
    members: change(group.members),
    weights: change(group.weights),
});
/** Refines a guess that `part` of a group's `rows` are a group of their own. Gives the two, if a valley parts them. */
function divide(all, parent, rows, part) {
    const pulses = somePulses(all, rows);
    const own = pick(part, rows);
    if (total(own) < LEAST_MEMBERS)
        return undefined;
    const tried = (guess) => {
        const rest = difference(filled(rows.length, 1), guess);
        const seeds = [reshaped(parent, (line) => product(pick(line, rows), rest)), seedOf(guess, parent.law)];
        const [a, b] = fitMixture(pulses, seeds, ROUNDS.trial, 2).groups;
        return { a, b, depth: b ? distinctness(pulses, a, b) : 0 };
    };
    let { a, b, depth } = tried(own);
    if (depth > PROMISING && depth < CRITERIA.leastSignificance && b.size < RARE * a.size) {
        // A rare group may have gathered the other's tail. Its furthest pulses are its own.
        const members = rowsOfGroup(b);
        const furthest = pickRows(members, rowsInOrder(pick(a.squares, members))).subarray(0.7 * members.length);
        ({ a, b, depth } = tried(marked(rows.length, furthest)));
    }
    if (depth < CRITERIA.leastSignificance)
        return undefined;
    return [a, b].map((half) => reshaped(half, (line) => place(filled(all.table.rows, 0), rows, line)));
}
/** Joins groups until a valley parts every pair. */
function withoutPieces(pulses, mixture) {
    const { groups } = mixture;
    const pairs = groups.flatMap((a, i) => groups.slice(0, i).map((b) => ({ a, b, depth: distinctness(pulses, a, b) })));
    const pieces = pairs.filter(({ depth }) => depth < CRITERIA.leastSignificance);
    if (pieces.length === 0)
        return mixture;
    // A piece belongs to the band that it meets, though one at other energies may have its very shape.
    const { a, b } = least(pieces, (pair) => contrast(pulses, meanShapes(pair.a, pair.b)) / total(sharedKnots(pair.a.counts, pair.b.counts)));
    const seeds = groups.filter((group) => group !== a).map((group) => (group === b ? joined(b, a) : group));
    return withoutPieces(pulses, untangled(pulses, fitMixture(pulses, seeds, ROUNDS.first)));
}
/** Mends bands that have leapt from one species to another. */
function untangled(pulses, mixture) {
    for (let i = 1; i < mixture.groups.length; i++) {
        for (let j = 0; j < i && i < mixture.groups.length; j++) {
            const pair = retraced(pulses, mixture.groups[j], mixture.groups[i]);
            const seeds = mixture.groups;
            if (pair)
                mixture = fitMixture(pulses, seeds.with(j, pair[0]).with(i, pair[1]), ROUNDS.first);
        }
    }
    return mixture;
}
/** The mixture with one more group, which comes from the group at `index`. */
function grown(pulses, { groups, nearest }, index) {
    const [parent, rows] = [groups[index], rowsOf(nearest, index)];
    if (parent.size < 2 * CRITERIA.leastGroup)
        return undefined;
    for (const { part, rare } of firstGuesses(pulses, parent, rows)) {
        const tried = rare ? rows : thin(rows, MOST_HALVED);
        const halves = attempt(() => withTables(() => divide(pulses, parent, tried, part)));
        if (!halves)
            continue;
        const seeds = [...groups.slice(0, index), halves[0], ...groups.slice(index + 1), halves[1]];
        const mixture = withoutPieces(pulses, untangled(pulses, fitMixture(pulses, seeds, ROUNDS.whole)));
        // Part of it may have joined another group, which mends a band that held two species at some energies.
        const stayed = Math.max(...mixture.groups.map(({ members }) => dot(members, parent.members)));
        const mended = stayed < MOST_STAYING * dot(parent.members, parent.members);
        if (mixture.groups.length > groups.length || (mended && mixture.groups.length === groups.length))
            return mixture;
    }
    return undefined;
}
/** Known runs tell apart what no valley does, such as species that share no energy. */
function partedByTags(pulses, mixture) {
    const tagged = range(pulses.tagCount).map((tag) => marked(pulses.table.rows, rowsOf(pulses.tags, tag + 1)));
    const homes = tagged.map((own) => maxIndex(mixture.groups, ({ members }) => dot(members, own)));
    const particles = mixture.groups.filter((group) => !isPulser(pulses, group));
    if (new Set(homes).size === homes.length || particles.length >= pulses.tagCount)
        return mixture;
    const inParticles = sumOfLines(particles.map(({ members }) => members));
    const parts = tagged.map((own, tag) => seedOf(product(own, inParticles), mixture.groups[homes[tag]].law));
    const others = mixture.groups.filter((group) => !particles.includes(group));
    const parted = fitMixture(pulses, [...parts, ...others], ROUNDS.whole);
    const own = parted.groups.slice(0, parts.length);
    const alike = cross(own, own).some(([a, b]) => a !== b && contrast(pulses, meanShapes(a, b)) < CRITERIA.leastKnownContrast);
    return alike || parted.groups.length < parts.length + others.length ? mixture : parted;
}
function divided(pulses, mixture) {
    for (let index = 0, step = 0; index < mixture.groups.length && step < MOST_DIVISIONS;) {
        const larger = !isPulser(pulses, mixture.groups[index]) &&
            attempt(() => withTables(() => grown(pulses, mixture, index)));
        if (larger)
            [mixture, step] = [larger, step + 1];
        else
            index++;
    }
    return mixture;
}
export function countGroups(all) {
    const count = all.table.rows;
    const [whole] = fitMixture(all, [seedOf(filled(count, 1))], ROUNDS.first).groups;
    withTables(() => removeCircumstances(all, whole));
    const rows = undisturbed(all);
    const pulses = somePulses(all, rows);
    const start = reshaped(whole, (line) => pick(line, rows));
    const mixture = divided(pulses, fitMixture(pulses, [start], 2));
    const seeds = partedByTags(pulses, mixture).groups.map((group) => reshaped(group, (line) => place(filled(count, 0), rows, line)));
    return doubting(all, fitMixture(all, seeds, 1), otherRows(count, rows));
}
