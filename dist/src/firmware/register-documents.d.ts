import { type RegisterMap } from "./register-map.ts";
/** The register map for readout code, scripts, people and SystemRDL tools. */
export declare function registerDocuments(map: RegisterMap, base: number): Map<string, string>;
/** The VHDL package `<core>_registers`. It holds no base address, so moving a core does not change it. */
export declare const registerPackage: (map: RegisterMap) => string;
