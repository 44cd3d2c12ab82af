import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
/** Another machine's process cannot be asked whether it lives; no holder needs this long. */
const STALE_MS = 30_000;
const POLL_MS = 50;
/** Names this process among all that share a file system. */
export const PROCESS_TAG = `${hostname()}-${process.pid}`;
/** Whether a tag is that of a process of this machine that has ended. */
export function hasEnded(tag) {
    const [, host, pid] = /^(.*)-(\d+)$/.exec(tag) ?? [];
    if (host !== hostname())
        return false;
    try {
        process.kill(Number(pid), 0);
        return false;
    }
    catch (error) {
        return error.code === "ESRCH";
    }
}
function tryLock(path) {
    try {
        writeFileSync(path, PROCESS_TAG, { flag: "wx" });
        return true;
    }
    catch (error) {
        if (error.code === "EEXIST")
            return false;
        rmSync(path, { force: true });
        throw error;
    }
}
function removeIfStale(path) {
    try {
        const age = Math.abs(Date.now() - statSync(path).mtimeMs);
        if (age > STALE_MS || hasEnded(readFileSync(path, "utf8")))
            rmSync(path);
    }
    catch (error) {
        if (error.code !== "ENOENT")
            throw error;
    }
}
/** Runs short, synchronous `work` while holding a lock file. A killed holder's lock is taken over. */
export async function withLock(path, work) {
    while (!tryLock(path)) {
        removeIfStale(path);
        await sleep(POLL_MS);
    }
    try {
        work();
    }
    finally {
        rmSync(path, { force: true });
    }
}
