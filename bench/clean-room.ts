import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { pathSet } from "@pawl/core";
import {
  candidateOfFolder,
  findReceipt,
  gateTerms,
  objectStore,
  oracleOfFreeze,
  prove,
  takeSnapshot,
  writeFreeze,
} from "@pawl/oracle";
import { fileState } from "@pawl/state";
import { largeRepo, SOURCE_FILE } from "./large-repo.js";
import { inScratch, median, timed } from "./support.js";

/** What Pawl adds to a gate's own time, in milliseconds. */
export interface CleanRoomFigures {
  readonly sandbox: string | null;
  readonly firstRunMs: number;
  /** The median of the repeats, each after an edit to one source file. */
  readonly repeatMs: number;
  /** Finding the stored receipt for an unchanged tree. */
  readonly lookUpMs: number;
  /** `repeatMs` over the time that `cp -a` takes to copy the same checkout. */
  readonly repeatOverCopy: number;
}

const PACKAGES = 500;
const FILES_PER_PACKAGE = 40;
const PACKAGE_FILE_BYTES = 10_000;
const REPEATS = 5;

/** Verifies a repository of 10,000 files, 1,000 of them frozen, with 200 MB in 20,000 files of `node_modules`. */
export function measureCleanRoom(): Promise<CleanRoomFigures> {
  return inScratch(async (dir) => {
    const { root } = largeRepo(join(dir, "repo"), [
      [".gitignore", "node_modules\n"],
      ["package.json", "{}\n"],
      ...installedFiles(),
    ]);
    // Files younger than two seconds are hashed on every look, as a real checkout's would not be.
    await delay(2_100);
    return measure(root, dir);
  });
}

async function measure(root: string, scratch: string): Promise<CleanRoomFigures> {
  const site = {
    root,
    dir: join(scratch, "state"),
    store: objectStore(join(scratch, "objects")),
    state: fileState(scratch),
  };
  const settings = {
    gate: { iteration: "test -f node_modules/p0/lib0/0.js" },
    safety: { protected_paths: ["tests/"] },
  };
  const { has, bases } = pathSet(settings.safety.protected_paths);
  const { files } = takeSnapshot(root, { includes: has, covers: has, bases }, site.store);
  const freeze = writeFreeze(site, { sources: {}, ...gateTerms(site, settings) }, files);

  let sandbox: string | null = null;
  const overhead = async (): Promise<number> => {
    const started = performance.now();
    const receipt = await prove(oracleOfFreeze(site, freeze, settings), candidateOfFolder(site), {
      level: "hooks",
    });
    if (!receipt.done) throw new Error(`The gate failed: ${JSON.stringify(receipt.gates)}`);
    sandbox = receipt.room.sandbox;
    // The gate takes a millisecond or two, so all of the time is counted as Pawl's.
    return Math.round(performance.now() - started);
  };
  const firstRunMs = await overhead();
  const repeats: number[] = [];
  for (let run = 0; run < REPEATS; run += 1) {
    writeFileSync(join(root, SOURCE_FILE), `export default ${run};\n`);
    repeats.push(await overhead());
  }
  const repeatMs = median(repeats);
  const lookUpMs = timed(() =>
    findReceipt(oracleOfFreeze(site, freeze, settings), candidateOfFolder(site)),
  );
  const copyMs = timed(() => execFileSync("cp", ["-a", root, join(scratch, "copy")]));
  return {
    sandbox,
    firstRunMs,
    repeatMs,
    lookUpMs: Math.round(lookUpMs),
    repeatOverCopy: Number((repeatMs / copyMs).toFixed(2)),
  };
}

function installedFiles(): [string, string][] {
  const content = "x".repeat(PACKAGE_FILE_BYTES);
  return Array.from({ length: PACKAGES * FILES_PER_PACKAGE }, (_, n) => [
    `node_modules/p${Math.floor(n / FILES_PER_PACKAGE)}/lib${n % 4}/${n}.js`,
    content,
  ]);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.log(await measureCleanRoom());
}
