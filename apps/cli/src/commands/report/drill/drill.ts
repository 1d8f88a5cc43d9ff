import { requirePlace } from "@pawl/guard";
import { throwAwayFolder } from "@pawl/sandbox";
import { findInstalledHooks } from "@pawl/setup";
import type { Cli } from "../../../area.js";
import { installers } from "../../../installers.js";
import { type JsonOption, report } from "../../../output.js";
import { makeCopy } from "./copy.js";
import { describeDrill } from "./describe.js";
import { type Exercise, isFailure, type Result } from "./exercise.js";
import { faults } from "./faults.js";
import { gateExercises } from "./gates.js";
import { ordinaryWork } from "./ordinary.js";
import { openSession, type Session } from "./session.js";
import { findTargets } from "./targets.js";

/** `pawl drill`. It exits with 2 if a fault gets through or ordinary work is refused. */
export async function drill(
  cli: Cli,
  options: JsonOption & { readonly gates: boolean },
): Promise<void> {
  const place = requirePlace(cli.cwd, cli.host);
  const folder = throwAwayFolder();
  try {
    progress("copying the repository");
    const copy = await makeCopy(cli, place, folder.path, options);
    const targets = findTargets(copy.project);
    const session = await openSession(copy);
    const exercises = [
      ...ordinaryWork(targets),
      ...faults(targets),
      ...gateExercises(targets, options),
    ];
    const results: Result[] = [];
    for (const exercise of exercises) results.push(await perform(exercise, session));

    const notes = [
      ...(findInstalledHooks(place, installers).length === 0 ? [NO_HOOKS] : []),
      ...targets.warnings,
    ];
    const passed = !results.some(isFailure);
    progress();
    report(options, { version: 1, passed, results, notes }, describeDrill(results, notes));
    if (!passed) process.exitCode = 2;
  } finally {
    folder.release();
  }
}

const NO_HOOKS =
  "The copy had hooks, and your checkout's settings have none. `pawl init` adds them.";

async function perform(exercise: Exercise, session: Session): Promise<Result> {
  const { kind, name } = exercise;
  if ("skipped" in exercise) return { kind, name, outcome: "skipped", detail: exercise.skipped };
  progress(name);
  const finding = await exercise.run(session);
  await session.reset();
  return { kind, name, ...finding };
}

function progress(step?: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${step ? `Drill: ${step}…` : ""}`);
}
