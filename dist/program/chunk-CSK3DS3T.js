const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
import{windowOf}from"./chunk-V3HQHURD.js";var settingsFound=({adcBits,frontEnd,energyRange})=>({polarity:frontEnd.polarity>0?"positive":"negative",adcBits,baseline:frontEnd.baseline,filter:frontEnd.filter,fraction:frontEnd.fraction/20,window:windowOf(frontEnd),energyRange});export{settingsFound};
