import type { Config } from "@pawl/config";
import { type CommandEntry, GIVE_UP, sortCommandEntries } from "@pawl/core";
import { inert, plain, quote, redact, stripHidden } from "@pawl/text";
import { todaysBudget } from "../brakes/budget.js";
import { readPause } from "../brakes/pause.js";
import { forbiddenBranches } from "../project/forbidden-branches.js";
import { hasGates, type Project } from "../project/project.js";

const GATES =
  "Changed work counts as done only when `pawl verify` passes, with a test that failed before the change. It runs the frozen checks and your own on a clean copy.";

/** What an agent reads as its session starts, in paragraphs. */
export function briefing(project: Project): string[] {
  const { config } = project;
  const parts = [
    `${briefPaths(project)}\nIf the task cannot be done within the rules, ${GIVE_UP} and stop.`,
    briefConstraints(config),
    briefBrakes(project),
    hasGates(config) && GATES,
  ];
  return parts.filter((part) => typeof part === "string");
}

/** What a subagent reads. Whether the whole task is done or given up is its parent's to say. */
export function subagentBriefing(project: Project): string {
  const paths = `${briefPaths(project)}\nIf your task cannot be done within the rules, stop and say so.`;
  return [paths, briefConstraints(project.config)].join("\n\n");
}

/**
 * The user's own rules, for an agent to read before it starts: those of `[commands]`, and every
 * rule of `loop-constraints.md`, enforced or not.
 */
export function briefConstraints({ commands, constraints }: Config): string | undefined {
  const lines = [
    ...briefCommands(commands.forbid, "Never run"),
    ...briefCommands(commands.gate, "Wait for a person's approval to run"),
    constraints.length > 0 && `Follow the rules of loop-constraints.md (${constraints.length}):`,
    ...constraints.map(({ text }) => `- ${redact(stripHidden(text))}`),
  ];
  return lines.filter(Boolean).join("\n") || undefined;
}

function briefPaths({ config, freeze, repo }: Project): string {
  const { safety, gate } = config;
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
    ...rule(forbiddenBranches({ repo, config }), "Do not commit, merge or push to"),
  ].join("\n");
}

function briefCommands(entries: readonly CommandEntry[], text: string): string[] {
  const { rules, exceptions } = sortCommandEntries(entries);
  if (rules.length === 0) return [];
  const named = rules.map(
    ({ command, reason }) => quote(command) + (reason ? ` (${plain(reason)})` : ""),
  );
  const except = exceptions.length === 0 ? "" : `; except ${exceptions.map(quote).join(", ")}`;
  return [redact(`${text} ${named.join(", ")}${except}.`)];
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
