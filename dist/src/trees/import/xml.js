import { SaxesParser } from "saxes";
import { checkCharacterCounts, MODEL_LIMITS, refuse } from "./builder.js";
/** TMVA spends some 230 bytes on a node, so a real file of the largest size stays below these. */
const CHARACTER_LIMITS = {
    "<": 400_000,
    "=": 2_000_000,
    "&": 100_000,
    "\n": 1_000_000,
    "\r": 1_000_000,
    "\t": 4_000_000,
};
const MAX_ATTRIBUTES = 100;
const MAX_NESTING = MODEL_LIMITS.depth + 8;
/** A document, as the parent of its root element. */
export function parseXml(text) {
    checkCharacterCounts(text, CHARACTER_LIMITS);
    const parser = new SaxesParser();
    const open = [{ tag: "", attributes: {}, children: [], text: "" }];
    let attributes = {};
    let count = 0;
    parser.on("error", ({ message }) => refuse(`the XML is truncated or damaged, at ${message.slice(0, 200)}`));
    parser.on("doctype", () => refuse("it has a DOCTYPE, which TMVA never writes"));
    parser.on("attribute", ({ name, value }) => {
        if (++count > MAX_ATTRIBUTES)
            refuse(`line ${parser.line}: more attributes than the limit of ${MAX_ATTRIBUTES}`);
        attributes[name] = value;
    });
    parser.on("opentag", ({ name }) => {
        const element = { tag: name, attributes, children: [], text: "" };
        [attributes, count] = [{}, 0];
        open.at(-1).children.push(element);
        if (open.push(element) > MAX_NESTING)
            refuse(`line ${parser.line}: nested deeper than the limit of ${MAX_NESTING}`);
    });
    parser.on("text", (content) => (open.at(-1).text = content.trim()));
    parser.on("closetag", () => open.pop());
    parser.write(text).close();
    return open[0];
}
