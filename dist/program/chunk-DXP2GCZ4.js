const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
function thinned(items,count){return items.length<=count?items:Array.from({length:count},(_,i)=>items[Math.floor(i*items.length/count)])}export{thinned};
