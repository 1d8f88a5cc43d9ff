import type { Ending } from "@pawl/sandbox";
import { type Problem, withStatus } from "./judge.js";
import type { Candidate, Oracle } from "./oracle.js";
import type { Observation } from "./room/clean-room.js";
import type { GateName } from "./settings.js";

/** How one gate judged one tree. */
export interface GateResult {
  readonly gate: GateName;
  /** Set when it ran the work's own tests, and not the frozen ones. */
  readonly own?: true | undefined;
  /** Set when the command is the gate of a to-do item. */
  readonly item?: true | undefined;
  /** What failed here and at the start too, and is left to another task. */
  readonly excused?: readonly string[] | undefined;
  readonly command: string;
  readonly tree: string;
  readonly passed: boolean;
  readonly problems: readonly Problem[];
  readonly ending: Ending;
  readonly durationMs: number;
  /** The runners and formats whose per-test results were read. With none, the exit code decided. */
  readonly formats: readonly string[];
  readonly tests: { readonly passed: number; readonly failed: number; readonly skipped: number };
  readonly dependencies: Observation["dependencies"];
  readonly output: string;
}

/** The result of a run that has these problems. */
export function resultOf(
  { settings }: Oracle,
  { tree }: Candidate,
  gate: GateName,
  { run, report, dependencies }: Observation,
  problems: readonly Problem[],
  others: ReadonlySet<string> = new Set(),
): GateResult {
  const count = (status: "passed" | "failed" | "skipped"): number =>
    withStatus(report, status).length;
  return {
    ...{ gate, command: settings.gate[gate] ?? "", tree, passed: problems.length === 0, problems },
    ...{ ending: run.ending, durationMs: run.durationMs, formats: report.formats },
    tests: { passed: count("passed"), failed: count("failed"), skipped: count("skipped") },
    ...(others.size > 0 && { excused: [...others] }),
    dependencies,
    output: run.output,
  };
}

/** A result that fails, with this as its first problem. */
export function withProblem(result: GateResult, problem: Problem): GateResult {
  return { ...result, passed: false, problems: [problem, ...result.problems] };
}

/** Whether a gate was refused for an edit to its dependencies. */
export function isForDependencies({ problems }: GateResult): boolean {
  return problems[0]?.kind === "dependencies";
}
