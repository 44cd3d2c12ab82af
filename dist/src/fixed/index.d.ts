export * from "./format.ts";
export * from "./resize.ts";
