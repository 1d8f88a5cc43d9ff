import { counted, escapeInvisible, listSome, quote } from "@pawl/text";
import type { SuspectCode } from "./gaming/suspect-code.js";
import type { GateResult } from "./gate-result.js";
import { isForDependencies } from "./gate-result.js";
import type { Problem } from "./judge.js";
import type { Amendment } from "./ratchet/amendment.js";
import type { Receipt } from "./receipt.js";
import type { Drift } from "./room/plan.js";
import { GAMING_RULE, isWaiting, placeOfSuspect, type Waiting } from "./waiting.js";

/** What stands for the id of a held-out test. */
export const UNNAMED_TEST = "a held-out test";

const MAX_NAMES = 12;
const TAIL = 2_000;
const LOOKS_FAILED = /\b(fail(ed|ure)?|error|not ok|assert\w*|panic|exception)\b|✖/i;

const NOT_RUN =
  "some held-out tests are run by no gate, so a person must set `acceptance` under [gate]";

const DRIFT: Readonly<Record<Drift["kind"], string>> = {
  changed: "differs from the freeze; the frozen file was used",
  deleted: "was deleted; the frozen file was used",
  added: "was added under a frozen path, and was left out",
  settings: "has other scripts or check settings than at the freeze; the frozen ones were used",
  shadows: "would hide a dependency, and was left out",
  escapes: "is a new link out of the repository, and was left out",
};

/** A receipt as an agent may see it: of the held-out tests, only how many failed. */
export function withholdReceipt(receipt: Receipt): Receipt {
  const drift = receipt.drift.filter(({ heldOut }) => !heldOut);
  const unnamed = (ids: readonly string[]): string[] =>
    ids.map((id) => (receipt.heldOutTests.includes(id) ? UNNAMED_TEST : id));
  return {
    ...receipt,
    ...{ gates: receipt.gates.map(withholdResult), drift, heldOutTests: [] },
    ...{ failToPass: unnamed(receipt.failToPass), flaky: unnamed(receipt.flaky) },
  };
}

/** A gate's result as an agent may see it. */
export function withholdResult(result: GateResult): GateResult {
  // `setup` runs without the held-out files, so its failure gives nothing away.
  if (result.gate === "iteration" || result.dependencies === undefined || isForDependencies(result))
    return result;
  const failed = new Set(
    result.problems.filter(({ kind }) => kind !== "not-run").flatMap(({ names }) => names),
  ).size;
  const isNotRun = result.problems[0]?.kind === "not-run";
  const message = isNotRun
    ? NOT_RUN
    : failed === 0
      ? "the held-out check failed"
      : `${failed} held-out ${failed === 1 ? "test" : "tests"} failed`;
  const { kind } = result.ending;
  const { excused: _, ...rest } = result;
  return {
    ...rest,
    problems: result.passed
      ? []
      : [{ kind: isNotRun ? "not-run" : "held-out", message, names: [] }],
    // The code under test picks the exit code, and could spell out what it read with it.
    ending: kind === "timed-out" ? result.ending : { kind: "exited", code: result.passed ? 0 : 1 },
    durationMs: 0,
    tests: { passed: 0, failed, skipped: 0 },
    output: "",
  };
}

/**
 * Says why a gate failed, in a few thousand characters at most, for an agent's next prompt. Nothing
 * of the held-out tests is in it. It quotes the gate's output, so redact it before it is sent.
 */
export function feedbackFor(result: GateResult): string {
  const { gate, command, problems, output, excused } = withholdResult(result);
  const name = result.item ? "task's own" : gate;
  const failed = result.own ? "failed with the tests as you have them" : "failed";
  const title =
    gate === "iteration" ? `The ${name} gate ${failed}: ${command}` : `The ${name} gate failed.`;
  // The output would tell of the tests that are not this task's to mend.
  const shown = excused === undefined ? excerpt(output) : "";
  return [title, ...problems.flatMap((each) => describeProblem(each)), shown].join("\n").trim();
}

/** Sends an agent back to work whose tests expect something else than the frozen ones do. */
export function feedbackForAmendment({ broken, dropped }: Amendment): string {
  const listed = (message: string, names: readonly string[]): string[] =>
    names.length === 0 ? [] : describeProblem({ kind: "failed", message, names });
  return [
    ...listed("pass as you have them, and not as they were frozen", broken),
    ...listed("deleted, skipped or focused", dropped),
  ].join("\n");
}

/** Sends an agent back to source that games the tests. It quotes that, so redact it before it is sent. */
export function feedbackForGaming({ suspects }: SuspectCode): string {
  const described = suspects.map(
    (each) => `- ${escapeInvisible(placeOfSuspect(each))} ${each.because}:\n    ${each.code}`,
  );
  return listSome(described, MAX_NAMES).join("\n");
}

/** Completes "Not done: …". It names gates and counts, and nothing of what is in them. */
export function whyNotDone(receipt: Receipt): string {
  if (isWaiting(receipt))
    return `the work ${describeWaiting(receipt)}, which only a person can approve`;
  const { gates } = receipt;
  const red = gates.filter(({ passed }) => !passed);
  if (red.length === 0)
    return "the held-out gates have refused too many versions of this work to tell an agent more";
  if (red.some(({ problems }) => problems[0]?.kind === "not-run")) return NOT_RUN;
  if (red.some(isForDependencies)) return "a dependency was edited";
  if (red.every(({ own }) => own)) return "the work's own tests fail";
  const failed = [...new Set(red.map(({ gate }) => gate))];
  return `the ${failed.join(" and ")} ${failed.length === 1 ? "gate" : "gates"} failed`;
}

function describeWaiting({ amendment, gaming }: Waiting): string {
  const count = amendment && new Set([...amendment.broken, ...amendment.dropped]).size;
  return [
    amendment && `changes what ${count === 1 ? "a test expects" : `${count} tests expect`}`,
    gaming && `has code that looks written to get past the checks (${GAMING_RULE})`,
  ]
    .filter((clause) => clause !== undefined)
    .join(" and ");
}

/** Whether work is not done for a reason that no change to it can mend. */
export function needsPerson({ outcome, gates }: Receipt): boolean {
  const red = gates.filter(({ passed }) => !passed);
  return outcome === "not-done" && red.every(({ problems }) => problems[0]?.kind === "not-run");
}

/** A problem as lines of text, with its names cut short after `limit`. */
export function describeProblem({ message, names }: Problem, limit = MAX_NAMES): string[] {
  if (names.length === 0) return [`- ${message}`];
  const shown = listSome(names, limit).map(
    (name) => `    ${escapeInvisible(name.slice(0, 300)) || "(a test file)"}`,
  );
  return [`- ${message}:`, ...shown];
}

/** A sentence about a change that the gates did not see. */
export function describeDrift({ path, kind, heldOut }: Drift): string {
  if (heldOut && kind === "added") return `${path} is held out and new, so it proves nothing yet`;
  return `${path} ${DRIFT[kind]}`;
}

/** The end of the output, after the earlier lines that look like failures. */
function excerpt(output: string): string {
  if (output.length <= TAIL) return output;
  const earlier = output
    .slice(0, -TAIL)
    .split("\n")
    .filter((line) => LOOKS_FAILED.test(line));
  return [
    ...earlier.slice(0, MAX_NAMES).map((line) => line.slice(0, 200)),
    "…",
    output.slice(-TAIL),
  ].join("\n");
}

const MAX_LISTED = 20;

/** One sentence for each change that the gates did not see. */
export function driftLines({ drift }: Receipt): string[] {
  if (drift.length === 0) return [];
  const lines = drift.map((each) => describeDrift({ ...each, path: quote(each.path) }));
  return [
    "",
    `${counted(drift.length, "change")} cannot count until a person runs \`pawl freeze\`:`,
    ...listSome(lines, MAX_LISTED).map((line) => `- ${line}`),
  ];
}
