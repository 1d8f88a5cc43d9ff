import {
  describeProblem,
  describeTests,
  driftLines,
  type GateResult,
  nameOfRun,
  type Receipt,
  whyNotDone,
} from "@pawl/oracle";
import { counted, listSome, plain, quote, table } from "@pawl/text";
import { quotedLines, style } from "../../output.js";

const MAX_LISTED = 20;
const OUTPUT_LINES = 60;

const DEPENDENCIES: Readonly<Record<Receipt["dependencies"], string>> = {
  snapshot: "a snapshot built by `workspace.setup`",
  unverified: "unverified: the checkout's own, as there is no `workspace.setup`",
  none: "none in the repository",
};

/** A receipt for a terminal: what failed first, then each gate, then the verdict and its terms. */
export function describeReceipt(receipt: Receipt): string[] {
  const { gates, notRun, room } = receipt;
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length === 0 ? [] : [term(label, listSome(items, MAX_LISTED).join(", "))];
  return [
    ...(receipt.amendment ? [] : gates.flatMap(failureOutput)),
    ...gates.flatMap(describeGate),
    ...notRun.flatMap((gate) => gateRow("", gate, "not run")).map(style.dim),
    ...driftLines(receipt),
    "",
    headline(receipt),
    ...listed("fail-to-pass", receipt.failToPass.map(quote)),
    ...listed("flaky", receipt.flaky.map(quote)),
    ...listed("rewritten", receipt.rewritten.map(quote)),
    ...listed("amended", receipt.amended.map(quote)),
    ...listed("approved code", receipt.approvedCode.map(quote)),
    term("tree", receipt.tree),
    term("freeze", receipt.freeze.slice(0, 12)),
    term("level", receipt.level),
    term(
      "room",
      room.sandbox === null ? `not confined: ${room.reason}` : `confined by ${room.sandbox}`,
    ),
    term(
      "dependencies",
      gates[0]?.dependencies ? DEPENDENCIES[receipt.dependencies] : "not installed",
    ),
    ...listed("carried", receipt.carried.map(quote)),
    ...listed("known failing", receipt.knownFailing.map(quote)),
    ...listed(
      "quarantined",
      receipt.quarantined.map(({ test, ticket }) => `${quote(test)} (${plain(ticket)})`),
    ),
  ];
}

function headline(receipt: Receipt): string {
  if (receipt.outcome === "done") return style.green(style.bold("Done."));
  if (receipt.done)
    return `${style.green(style.bold("Nothing broke."))} No test failed at the start and passes now.`;
  return `${style.red(style.bold("Not done:"))} ${whyNotDone(receipt)}.`;
}

function describeGate(result: GateResult): string[] {
  const { passed, problems, durationMs, dependencies } = result;
  const mark = passed ? style.green("pass") : style.red("FAIL");
  const time = durationMs === 0 ? "" : style.dim(`  ${(durationMs / 1000).toFixed(1)} s`);
  const details = problems.flatMap((problem) => describeProblem(problem, MAX_LISTED));
  const tests = dependencies === undefined ? "not run" : describeTests(result);
  return [
    ...gateRow(mark, nameOfRun(result), tests + time),
    ...details.map((line) => `      ${line}`),
  ];
}

function failureOutput({ passed, output, command, dependencies }: GateResult): string[] {
  if (passed || output.trim() === "") return [];
  const lines = output.trimEnd().split("\n");
  const cut = lines.length - OUTPUT_LINES;
  const note =
    cut > 0 ? [style.dim(`(${counted(cut, "earlier line")} left out; --json has them)`)] : [];
  return [
    style.bold(dependencies === undefined ? "workspace.setup:" : `$ ${command}`),
    ...note,
    ...quotedLines(lines.slice(-OUTPUT_LINES)),
    "",
  ];
}

function gateRow(mark: string, name: string, text: string): string[] {
  return table([[mark, name, text]], { widths: [4, 10] });
}

function term(label: string, value: string): string {
  return table([[style.dim(label), value]], { widths: [13], gap: 1, indent: 2 }).join("\n");
}
