const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
function checkOf(name,faults,success){let more=faults.length>10?[`and ${faults.length-10} more`]:[],passed=faults.length===0;return{name,passed,detail:passed?success:[...faults.slice(0,10),...more].join(`
`)}}export{checkOf};
