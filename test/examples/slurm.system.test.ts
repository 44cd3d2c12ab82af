// Starts a one-node Slurm of its own, on loopback and with its own key. It needs root, as slurmd does.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { scratch } from "../helpers.ts";
import { built, simulatedLmd } from "../jobs/pulse-runs.ts";

const home = scratch();
const env = { ...process.env, SLURM_CONF: join(home, "slurm.conf"), PIDFORGE: resolve("bin/pidforge.js") };
const output = (program, ...args) =>
  execFileSync(program, args, { env, encoding: "utf8", stdio: "pipe" }).trim();
const daemons: any[] = [];
const start = (program, ...args) => daemons.unshift(spawn(program, args, { env, stdio: "ignore" }));
const patiently = { timeout: 240_000, interval: 500 };

beforeAll(async () => {
  const socket = join(home, "munge.socket");
  const settings = {
    ClusterName: "test",
    SlurmctldHost: "localhost(127.0.0.1)",
    SlurmctldPort: 16817,
    SlurmdPort: 16818,
    CommunicationParameters: "NoCtldInAddrAny,NoInAddrAny",
    AuthInfo: `socket=${socket}`,
    StateSaveLocation: join(home, "state"),
    SlurmdSpoolDir: join(home, "spool"),
    SlurmctldPidFile: join(home, "slurmctld.pid"),
    SlurmdPidFile: join(home, "slurmd.pid"),
    ProctrackType: "proctrack/linuxproc",
    SelectType: "select/cons_tres",
    SchedulerParameters: "batch_sched_delay=0,sched_interval=1",
    SlurmdParameters: "config_overrides",
    MailProg: "/bin/true",
    NodeName: "node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000",
    PartitionName: "all Nodes=node Default=YES",
  };
  writeFileSync(
    env.SLURM_CONF,
    Object.entries(settings)
      .map(([key, value]) => `${key}=${value}\n`)
      .join(""),
  );
  for (const folder of ["state", "spool"]) mkdirSync(join(home, folder));
  writeFileSync(join(home, "key"), randomBytes(128), { mode: 0o600 });
  // munged insists that everyone can reach its socket.
  for (const folder of [home, join(home, "..")]) chmodSync(folder, 0o755);
  start(
    "munged",
    "--foreground",
    `--socket=${socket}`,
    ...["key", "pid", "seed"].map((kind) => `--${kind}-file=${join(home, kind)}`),
  );
  await vi.waitUntil(() => existsSync(socket), patiently);
  start("slurmctld", "-D");
  start("slurmd", "-D", "-N", "node");
  await vi.waitFor(() => expect(output("sinfo", "--noheader", "--format", "%t")).toBe("idle"), patiently);
});

afterAll(async () => {
  for (const daemon of daemons) if (daemon.kill()) await once(daemon, "exit");
});

it("builds the same board.gos in a job array, and a rerun does only the missing shard", async () => {
  const run = await simulatedLmd(6, { traces: 300 });
  const out = join(scratch(), "run 42's %j $HOME");
  async function submit() {
    output("examples/slurm-build.sh", "4", out, run);
    await vi.waitUntil(() => output("squeue", "--noheader") === "", patiently);
    return [1, 2, 3, 4].map((k) =>
      readFileSync(`${out}.parts/calibrate-${k}.log`, "utf8").includes("skipped"),
    );
  }
  const whole = readFileSync(join(await built(run), "board.gos"), "utf8");
  expect(await submit()).toEqual([false, false, false, false]);
  expect(readFileSync(join(out, "board.gos"), "utf8")).toBe(whole);

  for (const folder of [out, `${out}.parts/3`]) rmSync(folder, { recursive: true });
  expect(await submit()).toEqual([true, true, false, true]);
  expect(readFileSync(join(out, "board.gos"), "utf8")).toBe(whole);
});
