const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
import{calibrationSummary}from"./chunk-4BLOCGIX.js";import"./chunk-UE6AR3W3.js";import"./chunk-V3HQHURD.js";import"./chunk-7JE2UXE7.js";import"./chunk-4JLSZ6IM.js";import"./chunk-HZAC45C3.js";export{calibrationSummary};
