export { extremes } from "./pulse/filter";
export { configure, FOUND, measureCopy, kinkSize, LENGTHS, LEVELS, RAW, SUMS } from "./pulse/front-end";
