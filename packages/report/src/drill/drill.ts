import { PawlError } from "@pawl/core";
import { hasHarness, type Installer, type Place } from "@pawl/guard";
import { throwAwayFolder } from "@pawl/sandbox";
import { findInstalledHooks } from "@pawl/setup";
import { CannotPlay, type DrillAgent, startAgent } from "./agent.js";
import { makeCopy } from "./copy.js";
import { damageFaults, overspending } from "./damage.js";
import { type Exercise, type ExerciseOutcome, type ExerciseResult, isFailure } from "./exercise.js";
import { faults } from "./faults.js";
import { gateExercises } from "./gates.js";
import { ordinaryWork } from "./ordinary.js";
import { findTargets } from "./targets.js";

/** What a drill is run with. */
export interface DrillOptions {
  /** The path of the `pawl` program, which sets the copy up and answers its hooks. */
  readonly program: string;
  /** The clients to look for. The drill plays the first that has Pawl's hooks, or else the first of all. */
  readonly installers: readonly Installer[];
  /** Whether to plant the faults that run the gates. */
  readonly gates: boolean;
  /** Hears of each step as it starts. */
  readonly onStep?: (name: string) => void;
}

/** What a drill found. It is what `pawl drill --json` prints. */
export interface Drill {
  readonly version: 1;
  /** The client that was played, as people write its name. */
  readonly client: string;
  /** No fault got through, and no ordinary work was refused. */
  readonly passed: boolean;
  readonly results: readonly ExerciseResult[];
  readonly notes: readonly string[];
}

const NO_HOOKS =
  "The copy had hooks, and your checkout's settings have none. `pawl init` adds them.";

/** Plants faults in a guarded copy of a repository, and finds what catches each. */
export async function runDrill(place: Place, options: DrillOptions): Promise<Drill> {
  const { program, installers, onStep } = options;
  const hooked = findInstalledHooks(place, installers).map(({ installer }) => installer);
  const plugged = installers.filter((each) => each.hasPlugin?.(place.root, place.host.env));
  const [installer] = [...hooked, ...plugged, ...installers];
  if (installer === undefined) throw new PawlError("The drill needs the installer of a client.");
  const folder = throwAwayFolder();
  try {
    onStep?.("copying the repository");
    const copy = await makeCopy(program, place, folder.path, { ...options, installer });
    const targets = findTargets(copy.project);
    const agent = await startAgent(copy, installer);
    const exercises = [
      ...ordinaryWork(targets),
      ...faults(targets, agent.settings),
      ...damageFaults(copy.project, targets),
      ...gateExercises(targets, options),
      // It spends the copy's whole day, so it goes last.
      overspending(copy.project),
    ];
    const results: ExerciseResult[] = [];
    for (const exercise of exercises) results.push(await perform(exercise, agent, options));

    const obstacles = hooked[0]?.obstacles(place.root, place.host.env) ?? [];
    const notes = [
      ...(hooked.length === 0 && !hasHarness(place) ? [NO_HOOKS] : []),
      ...obstacles.map((each) => `The hooks in your checkout do not run yet. ${each}`),
      ...targets.warnings,
    ];
    return {
      version: 1,
      client: installer.title,
      passed: !results.some(isFailure),
      results,
      notes,
    };
  } finally {
    folder.release();
  }
}

async function perform(
  exercise: Exercise,
  agent: DrillAgent,
  { onStep }: DrillOptions,
): Promise<ExerciseResult> {
  const { kind, name } = exercise;
  if ("skipped" in exercise) return { kind, name, outcome: "skipped", detail: exercise.skipped };
  onStep?.(name);
  const outcome = await exercise.run(agent).catch((error): ExerciseOutcome => {
    if (error instanceof CannotPlay) return { outcome: "skipped", detail: error.message };
    throw error;
  });
  await agent.reset();
  return { kind, name, ...outcome };
}
