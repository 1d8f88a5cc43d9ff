import type { Config } from "@pawl/config";
import { inert, quote, redact, stripHidden } from "@pawl/text";
import { todaysBudget } from "../brakes/budget.js";
import { readPause } from "../brakes/pause.js";
import { hasGates, type Project } from "../project/project.js";

const GATES =
  "Changed work counts as done only when `pawl verify` passes, with a test that failed before the change. It runs the frozen checks and your own on a clean copy.";

/** What an agent reads as its session starts, in paragraphs. */
export function briefing(project: Project): string[] {
  const { config } = project;
  const parts = [
    briefPaths(project),
    briefConstraints(config),
    briefBrakes(project),
    hasGates(config) && GATES,
  ];
  return parts.filter((part) => typeof part === "string");
}

/** Every rule of `loop-constraints.md`, enforced or not, for an agent to read before it starts. */
export function briefConstraints({ constraints }: Config): string | undefined {
  if (constraints.length === 0) return undefined;
  return [
    `Follow the rules of loop-constraints.md (${constraints.length}):`,
    ...constraints.map(({ text }) => `- ${redact(stripHidden(text))}`),
  ].join("\n");
}

function briefPaths({ config: { safety, gate }, freeze }: Project): string {
  const [editable, appendOnly] =
    gate.iteration === undefined && !freeze.supervised
      ? [[], [...safety.append_only_paths, ...safety.test_paths]]
      : [safety.test_paths, safety.append_only_paths];
  const rule = (patterns: readonly string[], text: string): string[] =>
    patterns.length === 0 ? [] : [`- ${text}: ${patterns.map(quote).join(", ")}`];
  return [
    "Pawl guards this repository.",
    ...rule(safety.protected_paths, "Read and run, but do not change"),
    ...rule(editable, "Add and edit tests freely. Their frozen versions must pass too"),
    ...rule(appendOnly, "Add new files, but do not change those that exist"),
    ...rule(safety.forbid_branches, "Do not commit, merge or push to"),
    'If the task cannot be done within the rules, run `pawl give-up --reason "…"` and stop.',
  ].join("\n");
}

function briefBrakes(project: Project): string | undefined {
  const pause = readPause(project);
  if (pause !== undefined)
    return `All agents are paused (${inert(pause.reason)}). Tell the user, and stop.`;
  const status = todaysBudget(project);
  if (status === undefined || status.level === "normal") return undefined;
  const may = status.level === "exhausted" ? "must stop" : "may only read and report";
  return `Budget: ${status.because}. If you are working unattended, you ${may}.`;
}
