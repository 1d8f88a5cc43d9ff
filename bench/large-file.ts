import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { sizeOnDisk } from "@pawl/state";
import { benchRepo, inScratch, PAWL, payload } from "./support.js";

const MB = 1_000_000;
const FIXTURE_MB = 500;
const CONFIG =
  '[safety]\nprotected_paths = ["tests/"]\n[gate]\niteration = "test -s tests/data.bin"\n';

interface Figures {
  /** The peak memory of each step, with git and the gate. */
  readonly peakMb: Readonly<Record<string, number>>;
  /** What Pawl has on disk after the first `verify`. */
  readonly diskMb: number;
}

/** Pawl's memory with a large frozen fixture, beside that with a small one. */
export async function measureLargeFile(): Promise<Record<"small" | "large", Figures>> {
  return {
    small: await inScratch((dir) => measure(`${dir}/repo`, 1)),
    large: await inScratch((dir) => measure(`${dir}/repo`, FIXTURE_MB)),
  };
}

function measure(root: string, megabytes: number): Figures {
  const fixture = `${root}/tests/data.bin`;
  const { run } = benchRepo(root, [
    ["pawl.toml", CONFIG],
    ["tests/data.bin", ""],
    ["app.js", ""],
  ]);
  for (let n = 0; n < megabytes; n += 1) appendFileSync(fixture, randomBytes(MB));
  const git = [
    "git",
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "core.compression=0",
  ];
  run([...git, "add", "--all"]);
  run([...git, "commit", "-qm", "files"]);
  const peak = (args: readonly string[], input?: string): number => {
    const { status, stderr } = run(["time", "-f", "%M", process.execPath, PAWL, ...args], input);
    if (status !== 0) throw new Error(`pawl ${args.join(" ")} failed: ${stderr}`);
    return Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024);
  };
  const hook = (event: string): number =>
    peak(["hook", "claude-code"], payload(root, event, "Bash", { command: "npm test" }));

  const [init, verify] = [peak(["init", "--yes"]), peak(["verify"])];
  const diskMb = Math.round(sizeOnDisk([`${root}-home`]) / MB);
  hook("PreToolUse");
  for (const file of [fixture, `${root}/app.js`]) appendFileSync(file, "1");
  return { peakMb: { init, verify, repair: hook("PostToolUse"), stop: hook("Stop") }, diskMb };
}
