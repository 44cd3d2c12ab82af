const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
import{contestTable,contestTerms}from"./chunk-M5B7GDEM.js";import{calibrationSummary}from"./chunk-4BLOCGIX.js";import"./chunk-UE6AR3W3.js";import"./chunk-V3HQHURD.js";import"./chunk-7JE2UXE7.js";import{columns}from"./chunk-4JLSZ6IM.js";import"./chunk-6FD3WJGA.js";import{REPORT_FILE}from"./chunk-XBKFRY4Y.js";import"./chunk-HZAC45C3.js";import{join}from"node:path";function describeContest(results){let table=contestTable(results);return`
${contestTerms(results)}
${columns([table.columns,...table.rows])}`}function buildSummary(result,out){let{formats,tolerance}=result.design,{vectors,maxError,bound}=result.verification,[seen,proven,allowed]=[maxError,bound,tolerance].map(value=>value.toExponential(2)),steps=[["  Look at",join(out,REPORT_FILE)],["  Simulate the VHDL",`pidforge verify ${out} --hdl`],["  Identify pulses",`pidforge classify ${out} FILES --csv answers.csv`],["  Load the boards",`gosipcmd -c ${join(out,"board.gos")}`]];return[calibrationSummary(result),`The core has ${formats.weightBits}-bit weights and ${formats.amplitudeBits}-bit amplitudes.`,`Emulated board against float, on ${vectors} traces: largest error ${seen}, proven bound ${proven}, tolerance ${allowed}.`,...result.bdt?[describeContest(result.bdt)]:[],`
Next:
${columns(steps)}`].join(`
`)}export{buildSummary};
