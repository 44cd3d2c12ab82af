import { streamOutputFile } from "../support/output-file.js";
const FLUSH_BYTES = 1 << 16;
/** No number is longer, with its comma. */
const NUMBER_BYTES = 48;
const MOST_REMEMBERED = 1 << 14;
const [COMMA, LINE_FEED, MINUS, POINT, ZERO] = Buffer.from(",\n-.0");
/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe goes before it. */
function textCell(text) {
    const inert = /^[=+\-@\t\r]/.test(text) && !/^[+-][\d.]*$/.test(text) ? `'${text}` : text;
    return /[",;\t\r\n]|^[ #]| $/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
/** Each binary place takes one decimal, and an exact decimal of up to 15 digits is the shortest. */
const isFixedPoint = (size) => size < 10 && Number.isInteger(size * 2 ** 14);
/** Lines of CSV as bytes. A number is the shortest decimal that reads back as the same double. */
export class CsvLines {
    #bytes = Buffer.allocUnsafeSlow(FLUSH_BYTES);
    #length = 0;
    #texts = new Map();
    get length() {
        return this.#length;
    }
    add(cell) {
        this.#reserve(NUMBER_BYTES);
        if (typeof cell === "number")
            this.#number(cell);
        else if (typeof cell === "string")
            this.#text(cell);
        else if (cell !== undefined)
            this.#ascii(`${cell}`);
        this.#bytes[this.#length++] = COMMA;
    }
    /** After a line's last cell. */
    endLine() {
        this.#bytes[this.#length - 1] = LINE_FEED;
    }
    addLine(cells) {
        for (const cell of cells)
            this.add(cell);
        this.endLine();
        return this;
    }
    /** The lines since the last call. */
    take() {
        const lines = new Uint8Array(this.#bytes.subarray(0, this.#length));
        this.#length = 0;
        return lines;
    }
    #reserve(count) {
        if (this.#length + count > this.#bytes.length)
            this.#bytes = Buffer.concat([this.#bytes], 2 * (this.#length + count));
    }
    /** The engine's own printing is slow, so it is kept for numbers whose digits are not plain to see. */
    #number(value) {
        const size = Math.abs(value);
        const thousandths = Math.round(size * 1000);
        const isRounded = size < 2 ** 31 && thousandths / 1000 === size;
        // Unlike other ways to print a number, JSON leaves no string in the engine's cache, from where it is slow to be freed.
        if (!isRounded && !isFixedPoint(size))
            return this.#ascii(size < Infinity ? JSON.stringify(value) : `${value}`);
        const bytes = this.#bytes;
        if (value < 0)
            bytes[this.#length++] = MINUS;
        const whole = size | 0;
        let digits = 1;
        for (let limit = 10; whole >= limit; limit *= 10)
            digits++;
        this.#digits(whole, digits);
        if (whole === size)
            return;
        bytes[this.#length++] = POINT;
        if (isRounded)
            this.#digits((thousandths - 1000 * whole) | 0, 3);
        else
            for (let rest = 10 * (size - whole); rest > 0; rest = 10 * (rest - (rest | 0)))
                bytes[this.#length++] = ZERO + (rest | 0);
        while (bytes[this.#length - 1] === ZERO)
            this.#length--;
    }
    #digits(value, count) {
        const bytes = this.#bytes;
        const first = this.#length;
        for (let at = first + count - 1; at >= first; at--, value = (value / 10) | 0)
            bytes[at] = ZERO + (value % 10);
        this.#length += count;
    }
    #ascii(text) {
        const bytes = this.#bytes;
        let at = this.#length;
        for (let k = 0; k < text.length; k++)
            bytes[at++] = text.charCodeAt(k);
        this.#length = at;
    }
    #text(text) {
        let cell = this.#texts.get(text);
        if (!cell) {
            if (this.#texts.size === MOST_REMEMBERED)
                this.#texts.clear();
            this.#texts.set(text, (cell = Buffer.from(textCell(text))));
        }
        this.#reserve(cell.length + 1);
        const bytes = this.#bytes;
        let at = this.#length;
        for (let k = 0; k < cell.length; k++)
            bytes[at++] = cell[k];
        this.#length = at;
    }
}
/** Streams the rows that `fill` gives into a CSV file, which appears only if `fill` succeeds. */
export function writeCsv(path, header, fill, options) {
    const produce = async (write) => {
        const lines = new CsvLines().addLine(header);
        const flush = () => lines.length >= FLUSH_BYTES && write(lines.take());
        const result = await fill({
            row(cells) {
                lines.addLine(cells);
                flush();
            },
            columns(columns) {
                for (let row = 0; row < columns[0].length; row++) {
                    for (const column of columns)
                        lines.add(column[row]);
                    lines.endLine();
                    flush();
                }
            },
        });
        write(lines.take());
        return result;
    };
    return streamOutputFile(path, produce, options);
}
