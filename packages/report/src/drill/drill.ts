import type { Installer, Place } from "@pawl/guard";
import { throwAwayFolder } from "@pawl/sandbox";
import { findInstalledHooks } from "@pawl/setup";
import { makeCopy } from "./copy.js";
import { type Exercise, isFailure, type Result } from "./exercise.js";
import { faults } from "./faults.js";
import { gateExercises } from "./gates.js";
import { ordinaryWork } from "./ordinary.js";
import { openSession, type Session } from "./session.js";
import { findTargets } from "./targets.js";

/** What a drill is run with. */
export interface DrillOptions {
  /** The path of the `pawl` program, which sets the copy up and answers its hooks. */
  readonly program: string;
  /** The clients to look for. The drill plays Claude Code, so its installer must be among them. */
  readonly installers: readonly Installer[];
  /** Whether to plant the faults that run the gates. */
  readonly gates: boolean;
  /** Hears of each step as it starts. */
  readonly onStep?: (name: string) => void;
}

/** What a drill found. It is what `pawl drill --json` prints. */
export interface Drill {
  readonly version: 1;
  /** No fault got through, and no ordinary work was refused. */
  readonly passed: boolean;
  readonly results: readonly Result[];
  readonly notes: readonly string[];
}

const NO_HOOKS =
  "The copy had hooks, and your checkout's settings have none. `pawl init` adds them.";

/** Plants faults in a guarded copy of a repository, and finds what catches each. */
export async function runDrill(place: Place, options: DrillOptions): Promise<Drill> {
  const { program, installers, onStep } = options;
  const folder = throwAwayFolder();
  try {
    onStep?.("copying the repository");
    const copy = await makeCopy(program, place, folder.path, options);
    const targets = findTargets(copy.project);
    const session = await openSession(copy, installers);
    const exercises = [
      ...ordinaryWork(targets),
      ...faults(targets),
      ...gateExercises(targets, options),
    ];
    const results: Result[] = [];
    for (const exercise of exercises) results.push(await perform(exercise, session, options));

    const notes = [
      ...(findInstalledHooks(place, installers).length === 0 ? [NO_HOOKS] : []),
      ...targets.warnings,
    ];
    return { version: 1, passed: !results.some(isFailure), results, notes };
  } finally {
    folder.release();
  }
}

async function perform(
  exercise: Exercise,
  session: Session,
  { onStep }: DrillOptions,
): Promise<Result> {
  const { kind, name } = exercise;
  if ("skipped" in exercise) return { kind, name, outcome: "skipped", detail: exercise.skipped };
  onStep?.(name);
  const finding = await exercise.run(session);
  await session.reset();
  return { kind, name, ...finding };
}
