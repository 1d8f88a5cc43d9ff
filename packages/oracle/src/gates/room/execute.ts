import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  buildConfinement,
  type CommandResult,
  hiddenPathsNote,
  relocatePaths,
  runCommand,
  type TreeCopy,
  throwAwayFolder,
} from "@pawl/sandbox";
import type { Oracle } from "../oracle.js";
import { installProbes } from "../probes/install.js";
import { collectReport } from "../reports/collect.js";
import { outputCollector } from "../reports/output.js";
import type { TestReport } from "../reports/test-report.js";
import { timeoutMs } from "../settings.js";
import { confinementFactsOf, confinementNeedsOf, sandboxFor } from "./confinement.js";
import { cacheFolder, cacheVariables, type Role, roomVariables } from "./environment.js";
import type { Room } from "./fill.js";

/** One command to run in a filled room. */
export interface Job {
  readonly role: Role;
  readonly command: string;
  /** The paths in the room that hold dependencies. */
  readonly installed: readonly string[];
  readonly filled: TreeCopy;
  readonly signal: AbortSignal | undefined;
}

/** A finished command, its per-test results, and what it made in the room. */
export interface Executed {
  readonly run: CommandResult;
  readonly report: TestReport;
  readonly made: readonly string[];
}

/** Runs a command in a room, confined where that can be done. */
export async function execute(oracle: Oracle, { path: room }: Room, job: Job): Promise<Executed> {
  const { role, installed, signal } = job;
  const { sandbox } = await sandboxFor(oracle);
  const { path: scratch, release } = throwAwayFolder();
  try {
    const [tmp, reports, cache] = [
      join(scratch, "tmp"),
      join(scratch, "reports"),
      cacheFolder(oracle, role),
    ];
    for (const folder of [tmp, reports, cache]) mkdirSync(folder, { recursive: true });
    const needsCache = role === "setup" || sandbox?.discards === false;
    // bubblewrap gives a gate its own /tmp, and shows the room where the checkout was.
    const hasMounts = sandbox?.name === "bubblewrap";
    const env = {
      ...roomVariables(oracle, room, role, installed),
      ...(needsCache && cacheVariables(cache)),
      // Runners cache compiled tests there, held-out ones too, so a gate never shares the caller's.
      ...(!hasMounts && { TMPDIR: tmp }),
      ...(hasMounts && (oracle.env ?? process.env).TMPDIR !== undefined && { TMPDIR: "/tmp" }),
    };
    const probes = { folder: join(scratch, "probes"), reports, checkout: oracle.root, room };
    const printed = outputCollector();
    const dependencies = installed.map((path) => join(room, path));
    const confined = sandbox && {
      sandbox,
      facts: confinementFactsOf(oracle, job.command, dependencies),
      needs: confinementNeedsOf(oracle, { role, room, installed, scratch }),
    };
    const run = await runCommand({
      command: relocatePaths(job.command, oracle.root, room),
      cwd: room,
      env: role === "setup" ? env : installProbes({ ...probes, redirects: !hasMounts }, env),
      timeoutMs: timeoutMs(oracle.settings),
      onOutput: printed.add,
      signal,
      confine: confined && {
        sandbox: confined.sandbox,
        to: buildConfinement(confined.facts, confined.needs),
      },
    });
    const made = job.filled.made();
    const report = collectReport({ room, reports, made, tmp, output: printed.finish() });
    // Paths in the output should lead a reader to their own files, and colour only hinders one.
    const output = stripVTControlCharacters(run.output)
      .replaceAll(`file://${room}/`, "")
      .replaceAll(`${room}/`, "");
    const note =
      confined &&
      !run.ok &&
      hiddenPathsNote(output, confined.facts, confined.needs, "workspace.readable");
    const told = note ? `${output.trimEnd()}\n${note}\n` : output;
    return { run: { ...run, output: oracle.redactor?.()(told) ?? told }, report, made };
  } finally {
    release();
  }
}
