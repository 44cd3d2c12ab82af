import { KernelModule } from "./module.js";
/** The longest text of a double, and its separator. */
const CELL_BYTES = 26;
let shared;
/** Lines of comma-separated numbers, each as `String` gives it. The bytes are valid until the next call. */
export function decimalRows(columns) {
    const rows = columns[0].length;
    const module = (shared ??= new KernelModule("decimal"));
    const cells = rows * columns.length;
    return module.scoped(() => {
        const [values, start] = [module.allocate(8 * cells), module.allocate(CELL_BYTES * cells)];
        const numbers = module.view(Float64Array, values, cells);
        columns.forEach((column, k) => numbers.set(column, k * rows));
        const text = Buffer.from(numbers.buffer, start, CELL_BYTES * cells);
        for (let cell = 0, length = 0;; cell++) {
            cell = module.call.printRows(values, rows, columns.length, cell, start + length);
            length = module.call.end.value - start;
            if (cell === cells)
                return text.subarray(0, length);
            const column = cell % columns.length;
            const separator = column === columns.length - 1 ? "\n" : ",";
            length += text.write(`${columns[column][(cell - column) / columns.length]}${separator}`, length, "latin1");
        }
    });
}
