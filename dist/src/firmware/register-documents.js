import { indexBits } from "../fixed/index.js";
import { addressOf } from "./configuration.js";
import { BYTES_PER_WORD } from "./register-map.js";
import { render } from "./render.js";
import { bitString, hex } from "./text.js";
function mapView(map, base) {
    const bytes = (words) => hex(BYTES_PER_WORD * words);
    return {
        top: map.name,
        prefix: map.name.toUpperCase(),
        identity: hex(map.identity, 8),
        identityBits: bitString(map.identity, 32),
        addressBits: map.addressBits,
        base: hex(base, 6),
        span: bytes(2 ** map.addressBits),
        blocks: map.blocks.map((block) => ({
            ...block,
            repeated: block.count !== undefined,
            count: block.count ?? 1,
            macro: `${map.name}_${block.name}`.toUpperCase(),
            strideBits: indexBits(block.stride),
            byteOffset: bytes(block.offset),
            byteStride: bytes(block.stride),
            registers: block.registers.map((register) => {
                const indices = [
                    ...(block.count === undefined ? [] : [{ name: "n", step: bytes(block.stride) }]),
                    ...(register.count === undefined ? [] : [{ name: "i", step: bytes(1) }]),
                ];
                return {
                    ...register,
                    signed: register.signed ?? false,
                    readOnly: register.readOnly ?? false,
                    array: register.count !== undefined,
                    count: register.count ?? 1,
                    constant: `${block.name}_${register.name}`,
                    macro: `${map.name}_${block.name}_${register.name}`.toUpperCase(),
                    indices,
                    parameters: indices.length > 0 ? `(${indices.map(({ name }) => name).join(", ")})` : "",
                    byteOffset: bytes(register.offset),
                    fromBase: bytes(block.offset + register.offset),
                    address: hex(addressOf(base, block.offset + register.offset), 6),
                };
            }),
        })),
    };
}
function mapJson({ name, identity, blocks }, base) {
    const described = blocks.map((block) => ({
        name: block.name,
        description: block.description,
        count: block.count ?? 1,
        stride: BYTES_PER_WORD * block.stride,
        registers: block.registers.map((register) => ({
            name: register.name,
            description: register.description,
            address: addressOf(base, block.offset + register.offset),
            count: register.count ?? 1,
            stride: BYTES_PER_WORD,
            bits: register.bits,
            signed: register.signed ?? false,
            access: register.readOnly ? "r" : "rw",
        })),
    }));
    const stored = { format: "pidforge-registers", version: 1, core: name, identity, base, blocks: described };
    return `${JSON.stringify(stored, null, 2)}\n`;
}
/** The register map for readout code, scripts, people and SystemRDL tools. */
export function registerDocuments(map, base) {
    const view = mapView(map, base);
    return new Map([
        ["registers.h", render("shared/registers.h", view)],
        ["registers.json", mapJson(map, base)],
        ["registers.md", render("shared/registers.md", view)],
        ["registers.rdl", render("shared/registers.rdl", view)],
    ]);
}
/** The VHDL package `<core>_registers`. It holds no base address, so moving a core does not change it. */
export const registerPackage = (map) => render("shared/registers.vhd", mapView(map, 0));
