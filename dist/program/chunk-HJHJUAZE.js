const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
var reservoirSlot=(offered,capacity,random)=>offered<=capacity?offered-1:Math.floor(random()*offered);export{reservoirSlot};
