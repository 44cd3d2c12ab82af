const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
import{createRequire}from"node:module";var require2=createRequire(import.meta.url),packagedFile=specifier=>require2.resolve(specifier),VERSION=require2("#package").version;export{packagedFile,VERSION};
