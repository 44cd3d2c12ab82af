import type { BdtFirmware } from "../jobs/bdt-firmware.ts";
/** The closing table of a command that made a tree core. */
export declare function describeFirmware({ design, verification }: Pick<BdtFirmware, "design" | "verification">, out: string): string;
