import { openTable } from "../table/table.js";
export const ENERGY_COLUMN = "energy_gev";
const FIELDS = ["event", "layer", "i", "j", "threshold"];
/** A table without a header has the columns in the manual's order, with or without the energy. */
const UNNAMED = {
    5: FIELDS,
    6: ["event", ENERGY_COLUMN, ...FIELDS.slice(1)],
};
export async function* tableHits(file, withEnergy, observer) {
    const table = await openTable(file, observer);
    const order = table.hasHeader ? undefined : UNNAMED[table.columns.length];
    if (order)
        observer?.note?.(`${file}: no header; the columns are taken as ${order.join(", ")}`);
    const numbers = FIELDS.map((name) => order?.indexOf(name) ?? table.require(name));
    const energyAt = withEnergy ? (order?.indexOf(ENERGY_COLUMN) ?? table.find(ENERGY_COLUMN)) : -1;
    if (energyAt >= 0)
        numbers.push(energyAt);
    const columnOf = (field) => (field === "energy" ? energyAt : numbers[FIELDS.indexOf(field)]);
    for await (const batch of table.read({ numbers })) {
        const [event, layer, i, j, threshold, energy] = batch.numbers;
        const place = (row, field) => batch.place(row, columnOf(field));
        yield { rows: batch.rows, event, layer, i, j, threshold, energy, place };
    }
}
