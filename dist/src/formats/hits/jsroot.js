var __rewriteRelativeImportExtension = (this && this.__rewriteRelativeImportExtension) || function (path, preserveJsx, extraExtensions, ignoreCase) {
    if (typeof path === "string" && /^\.\.?\//.test(path)) {
        if (extraExtensions) {
            for (var extension in extraExtensions) {
                var suffix = path.slice(-extension.length);
                if (suffix === extension || ignoreCase && suffix.toLowerCase() === extension.toLowerCase()) {
                    var output = extraExtensions[extension];
                    return output === extension ? path : path.slice(0, -extension.length) + output;
                }
            }
        }
        return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i, function (m, tsx, d, ext, cm) {
            return tsx ? preserveJsx ? ".jsx" : ".js" : d && (!ext || !cm) ? m : (d + ext + "." + cm.toLowerCase() + "js");
        });
    }
    return path;
};
import { open } from "node:fs/promises";
import { basename } from "node:path";
import { inflateSync } from "node:zlib";
import { InputError } from "../../support/errors.js";
async function loadJsroot(file) {
    try {
        const modules = await Promise.all(["jsroot/io", "jsroot/tree"].map((name) => import(__rewriteRelativeImportExtension(name))));
        return Object.assign({}, ...modules);
    }
    catch (error) {
        throw new InputError(`${file}: reading ROOT files needs the optional package jsroot; install it beside pidforge with ` +
            "npm install --ignore-scripts jsroot (add -g if pidforge is global, or --no-save --save-dev in its checkout)", { cause: error });
    }
}
const branchesOf = ({ fBranches }) => fBranches.arr.flatMap((branch) => [branch, ...branchesOf(branch)]);
function wrapTree(jsroot, name, tree) {
    const branches = new Map(branchesOf(tree).map((branch) => [branch.fName, branch]));
    return {
        name,
        entries: tree.fEntries,
        branches: [...branches.keys()],
        async read(chosen, visit) {
            const selector = new jsroot.TSelector();
            for (const [key, branch] of Object.entries(chosen))
                selector.addBranch(branches.get(branch), key);
            let visited = 0;
            let fail;
            await new Promise((resolve, reject) => {
                selector.Process = (index) => {
                    // After a failure jsroot still finishes the data that it has at hand.
                    if (index !== visited)
                        return;
                    try {
                        visit(selector.tgtobj, index);
                        visited++;
                    }
                    catch (error) {
                        selector.Abort();
                        reject(error);
                    }
                };
                // What jsroot throws while it decodes entries reaches no promise of ours.
                process.once("unhandledRejection", (fail = reject));
                jsroot.treeProcess(tree, selector).then(resolve, reject);
            }).finally(() => process.off("unhandledRejection", fail));
            if (visited !== tree.fEntries)
                throw new Error(`only ${visited} of ${tree.fEntries} entries are whole`);
        },
    };
}
/** jsroot ignores zlib's checksum, so a damaged record could give wrong hits. Throws if these bytes are such a record. */
function checkRecord(bytes) {
    if (bytes.length < 16 || bytes.readUInt32BE(0) !== bytes.length)
        return;
    // After the record's key come blocks with a header of 9 bytes: the algorithm, and the packed and unpacked sizes.
    for (let at = bytes.readUInt16BE(14); bytes.toString("latin1", at, at + 3) === "ZL\b";) {
        const end = at + 9 + bytes.readUIntLE(at + 3, 3);
        inflateSync(bytes.subarray(at + 9, end), { maxOutputLength: 2 ** 24 });
        at = end;
    }
}
/** Lends `use` the trees at the top of a ROOT file, or the one at the path `only`. */
export async function withRootTrees(file, only, use) {
    const jsroot = await loadJsroot(file);
    // jsroot would take some names for URLs, and never closes a file that it opens.
    const handle = await open(file);
    try {
        const { size } = await handle.stat();
        const proxy = Object.assign(new jsroot.FileProxy(), {
            openFile: async () => true,
            getFileName: () => basename(file),
            getFileSize: () => size,
            async readBuffer(position, length) {
                if (!(position >= 0 && position < size))
                    throw new Error(`it ends before byte ${position}`);
                const bytes = Buffer.alloc(Math.min(length, size - position));
                await handle.read(bytes, 0, bytes.length, position);
                checkRecord(bytes);
                return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
            },
        });
        const root = await jsroot.openFile(proxy);
        const atTop = root.fKeys
            .filter((key) => /^T(?:Tree|NtupleD?)$/.test(key.fClassName))
            .map((key) => key.fName);
        const names = only === undefined ? [...new Set(atTop)] : [only];
        await use(await Promise.all(names.map(async (name) => wrapTree(jsroot, name, await root.readObject(name)))));
    }
    catch (error) {
        if (error instanceof InputError)
            throw error;
        throw new InputError(`${file}: the ROOT file cannot be read (${error instanceof Error ? error.message : String(error)})`);
    }
    finally {
        await handle.close();
    }
}
