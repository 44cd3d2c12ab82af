import { forbiddenUse } from "./configuration.js";
import { hex } from "./text.js";
const NUMBER = /^0x[0-9a-f]{1,8}$/i;
const DATA_LINE = /^[ \t]*(0x[\da-f]{1,8})[ \t]+(0x[\da-f]{1,8})[ \t]+(0x[\da-f]{1,8})[ \t]+(0x[\da-f]{1,8})[ \t\r]*(?:#|$)/i;
const NO_DATA = /^[ \t\r]*(?:#|$)/;
/** What gosipcmd would silently do with a line that is not four hexadecimal numbers. */
function whyMalformed(text, fields) {
    if (text.startsWith("\ufeff"))
        return "a byte-order mark makes gosipcmd stop loading, and still report success";
    if (fields[0].startsWith("//"))
        return "// is no comment to gosipcmd, which would write to address 0; use #";
    if (fields.length < 4)
        return "a line of fewer than four fields makes gosipcmd stop, and still report success";
    if (fields.length > 4)
        return "gosipcmd -c ignores a fifth field, and writes a mask as a plain value";
    if (fields[0] === "-1" || fields[1] === "-1")
        return "-1 would also write to boards that have no such core";
    const odd = fields.find((field) => !NUMBER.test(field));
    if (odd === undefined)
        return "its fields are not separated by spaces or tabs";
    return `${JSON.stringify(odd.slice(0, 20))} is not 0x and up to 8 hexadecimal digits, the one form that gosipcmd reads the same with and without -x`;
}
/** Reads a `.gos` file, accepting only lines that mean one thing to gosipcmd whatever its options. */
export function parseGos(text) {
    const lines = [];
    const faults = [];
    text.split("\n").forEach((content, at) => {
        const line = at + 1;
        const match = DATA_LINE.exec(content);
        if (!match) {
            if (NO_DATA.test(content))
                return;
            const fields = content.split("#")[0].trim().split(/\s+/);
            const address = NUMBER.test(fields[2] ?? "") ? Number(fields[2]) : undefined;
            faults.push({ line, address, cause: whyMalformed(content, fields) });
            return;
        }
        const address = Number(match[3]);
        const value = Number(match[4]);
        const reason = forbiddenUse(address);
        if (reason)
            faults.push({ line, address, cause: `${hex(address)} must never be written: ${reason}` });
        else if (value >= 2 ** 31)
            faults.push({ line, address, cause: "gosipcmd -v cannot read back a value with bit 31 set" });
        else
            lines.push({ line, sfp: Number(match[1]), board: Number(match[2]), address, value });
    });
    return { lines, faults };
}
