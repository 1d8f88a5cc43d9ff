import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@pawl/core";
import { bubblewrap } from "./bubblewrap/bubblewrap.js";
import type { Sandbox, SandboxSearch } from "./confinement.js";
import { findProgram } from "./environment.js";
import { throwAwayFolder } from "./folders.js";
import { describeEnding, runCommand } from "./run-command.js";
import { loadSandboxRuntime } from "./sandbox-runtime.js";

const searches = new Map<string, Promise<SandboxSearch>>();

/**
 * Finds a sandbox by trying it: a trial command must be able to write where it may, and unable to
 * write or read where it may not. The default is bubblewrap on Linux and sandbox-runtime elsewhere.
 * The answer is kept for the life of the process.
 */
export function findSandbox(
  name: Sandbox["name"] = process.platform === "linux" ? "bubblewrap" : "sandbox-runtime",
): Promise<SandboxSearch> {
  const search = searches.get(name) ?? (name === "bubblewrap" ? findBubblewrap() : findRuntime());
  searches.set(name, search);
  return search;
}

async function findBubblewrap(): Promise<SandboxSearch> {
  const program = findProgram("bwrap", { PATH: `/usr/bin:${process.env.PATH}` });
  if (program === undefined) {
    return { sandbox: undefined, reason: "bubblewrap is not installed (`apt install bubblewrap`)" };
  }
  // Overlays need bubblewrap 0.11 and a file system that can carry one.
  for (const overlays of ["everywhere", "discarded"] as const) {
    const search = await tryOut(bubblewrap(program, overlays));
    if (search.sandbox) return search;
  }
  return tryOut(bubblewrap(program, "nowhere"));
}

async function findRuntime(): Promise<SandboxSearch> {
  const sandbox = await loadSandboxRuntime();
  if (sandbox !== undefined) return tryOut(sandbox);
  const reason = "@anthropic-ai/sandbox-runtime is not installed (install it beside Pawl)";
  return { sandbox: undefined, reason };
}

const TRIAL = "echo >allowed; (echo >../refused) 2>/dev/null; ! grep -qs secret ../hidden/file";

async function tryOut(sandbox: Sandbox): Promise<SandboxSearch> {
  const { path, release } = throwAwayFolder();
  const [cwd, hidden] = [join(path, "work"), join(path, "hidden")];
  let problem: string;
  try {
    for (const folder of [cwd, hidden]) mkdirSync(folder);
    writeFileSync(join(hidden, "file"), "secret");
    const discarded = [homedir()];
    const to = { writable: [cwd], readOnly: [path], hidden: [hidden], discarded, network: false };
    const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
    const confine = { sandbox, to };
    const run = await runCommand({ command: TRIAL, cwd, env, timeoutMs: 60_000, confine });
    const held = existsSync(join(cwd, "allowed")) && !existsSync(join(path, "refused"));
    if (run.ok && held) return { sandbox };
    problem = run.output.trim() || `a trial ${describeEnding(run.ending)} and was not confined`;
  } catch (error) {
    problem = messageOf(error);
  } finally {
    release();
  }
  return { sandbox: undefined, reason: `${sandbox.name} does not work here: ${problem}` };
}
