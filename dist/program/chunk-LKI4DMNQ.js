const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
import{calibrationSchema}from"./chunk-YHU4CCFQ.js";import{CALIBRATION_FILE}from"./chunk-XBKFRY4Y.js";import{toJSONSchema}from"./chunk-FGBRIUGW.js";import{parseJson,readText}from"./chunk-SBCT4LJZ.js";import{InputError}from"./chunk-MN64NOLT.js";import{statSync}from"node:fs";import{join}from"node:path";var SCHEMA_FILE="calibration.schema.json",MOST_BYTES=480<<20;function calibrationFiles({channels,...head}){let fields=(object,indent)=>Object.entries(object).filter(([,value])=>value!==void 0).map(([key,value])=>`${indent}${JSON.stringify(key)}: ${JSON.stringify(value)}`),body=channels.map(channel=>`    {
${fields(channel,"      ").join(`,
`)}
    }`),top=[...fields({$schema:SCHEMA_FILE,...head},"  "),`  "channels": [
${body.join(`,
`)}
  ]`];return new Map([[CALIBRATION_FILE,`{
${top.join(`,
`)}
}
`],[SCHEMA_FILE,`${JSON.stringify(toJSONSchema(calibrationSchema,{io:"input"}),null,2)}
`]])}var calibrationPath=path=>statSync(path,{throwIfNoEntry:!1})?.isDirectory()?join(path,CALIBRATION_FILE):path;async function readCalibration(fileOrFolder){let path=calibrationPath(fileOrFolder),stored=parseJson(await readText(path,MOST_BYTES),path),{data,error}=calibrationSchema.safeParse(stored);if(data)return data;let[{path:keys,message}]=error.issues;throw keys.length===0||keys[0]==="format"?new InputError(`${path} is not a pidforge calibration`):new InputError(`${path}: ${keys.join(".")}: ${keys[0]==="version"?"this pidforge reads version 1":message}`)}export{calibrationFiles,calibrationPath,readCalibration};
