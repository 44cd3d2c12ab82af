export * from "./format.js";
export * from "./resize.js";
