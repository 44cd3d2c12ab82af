import { ByteSource } from "../source.js";
import { EventBuilder } from "./event.js";
import { readRootHits } from "./root.js";
import { tableHits } from "./table.js";
const ROOT_MAGIC = "root\0";
async function isRootFile(file) {
    const source = new ByteSource(file);
    try {
        if (source.gzip)
            return false;
        await source.fill(ROOT_MAGIC.length);
        return source.bytes.toString("latin1", 0, ROOT_MAGIC.length) === ROOT_MAGIC;
    }
    finally {
        await source.close();
    }
}
/** Streams the events of a hit table or a ROOT tree, in file order. An event is valid only while it is visited. */
export async function readHits(file, limits, visit, options = {}) {
    const builder = new EventBuilder(limits, visit);
    if (await isRootFile(file))
        await readRootHits(file, options, (rows) => builder.add(rows));
    else
        for await (const rows of tableHits(file, options.withEnergy ?? false, options.observer))
            builder.add(rows);
    builder.finish();
}
