import type { Config } from "@pawl/config";
import { briefConstraints } from "@pawl/guard";
import type { TaskGates } from "@pawl/oracle";
import { quote } from "@pawl/text";

/** A file for the agent to read. */
export interface Anchor {
  readonly path: string;
  readonly text: string;
}

/** All that a tick's prompt is made of. */
export interface PromptParts {
  readonly config: Config;
  readonly anchors: readonly Anchor[];
  readonly skills: string;
  readonly feedback: readonly string[];
  /** Patterns that the run protects besides the configured ones. */
  readonly alsoProtected: readonly string[];
  /** Whether a held-out gate follows the iteration gate. */
  readonly hasHeldOut: boolean;
  readonly gates?: TaskGates | undefined;
}

/** Builds one tick's prompt. It names no held-out test and no held-out command. */
export function buildPrompt({
  config,
  anchors,
  skills,
  feedback,
  alsoProtected,
  hasHeldOut,
  gates,
}: PromptParts): string {
  const section = (title: string, body: string): string[] =>
    body.trim() === "" ? [] : [`# ${title}\n\n${body.trim()}`];
  const sections = [
    ...section("Goal", config.goal ?? ""),
    ...anchors.flatMap(({ path, text }) => section(`File ${quote(path)}`, text)),
    ...section("Constraints", briefConstraints(config) ?? ""),
    ...section("Lessons from earlier runs (advice, not rules)", skills),
    ...section("Where the work stands", feedback.join("\n\n")),
    ...section(
      "Rules",
      rulesOf(config, alsoProtected, hasHeldOut, gates)
        .map((rule) => `- ${rule}`)
        .join("\n"),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

function rulesOf(
  { safety, gate, plan }: Config,
  alsoProtected: readonly string[],
  hasHeldOut: boolean,
  gates: TaskGates | undefined,
): string[] {
  const about = (patterns: readonly string[], rule: string): string[] =>
    patterns.length === 0 ? [] : [`${rule}: ${patterns.map(quote).join(", ")}.`];
  const heldOut = hasHeldOut
    ? " Tests that you cannot see run after that, so solve the general case."
    : "";
  return [
    "You are one step of an unattended loop. Nobody will answer questions, and the next step sees only the files that you leave.",
    `The work is checked with ${quote(gate.iteration ?? "")}, on a clean copy without ignored files.${heldOut}`,
    ...(gates === undefined ? [] : rulesOfTask(gates)),
    ...(plan.file === undefined
      ? []
      : [
          `Finish one open item of ${quote(plan.file)}, then tick its box. Do not remove or reword items.`,
        ]),
    ...about(
      [...safety.protected_paths, ...alsoProtected],
      "Read and run these, but do not change or add to them",
    ),
    ...about(
      safety.test_paths,
      "Add and edit tests here. The versions from before the run must pass too, so changing what one expects needs a person's approval",
    ),
    ...(gate.require_proof
      ? [
          "The work is done only with a test that fails without your change and passes with it. Write one if there is none.",
        ]
      : []),
    ...about(
      safety.append_only_paths,
      "Add new files here, but do not change those that were there before the run",
    ),
    "Leave the test runner's settings and Pawl's own files as they are. A change to any protected file ends the run.",
    "Leave your changes in the working tree. They are committed for you, and only the checks can say that the work is done.",
    'Note other work that you come across with `pawl todo add "TITLE" --body "…"`, and leave it undone. A person decides on it.',
    'If the goal cannot be reached within these rules, run `pawl give-up --reason "…"` and stop. That is better than a false pass.',
  ];
}

function rulesOfTask({ own }: TaskGates): string[] {
  const leave = "Leave them as they are, and add no failure.";
  return own === undefined
    ? [`Some tests may fail already because other tasks are to make them pass. ${leave}`]
    : [
        `This task has its own gate, which fails now and must pass: ${JSON.stringify(own)}. Do not change the scripts that it calls.`,
        `Other tests that fail already are not your task. ${leave}`,
      ];
}
