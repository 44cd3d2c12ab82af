export { configure, FOUND, measureCopy, kinkSize, LENGTHS, LEVELS, RAW, SUMS } from "./pulse/front-end";
