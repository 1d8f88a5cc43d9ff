import {
  describeDrift,
  describeTests,
  type GateResult,
  nameOfRun,
  placeOfSuspect,
  type Receipt,
  withholdReceipt,
} from "@pawl/oracle";
import { quote, redact } from "@pawl/text";
import type { GateSummary, ReceiptSummary } from "../model.js";
import { joinSome } from "../words.js";

const OUTPUT_LINES = 40;

const LEVELS: Readonly<Record<Receipt["level"], string>> = {
  hooks:
    "Holds against an agent's shortcuts, not against a program written to rewrite Pawl's state.",
  supervised:
    "The agent worked in a separate workspace, and could read outside it by absolute path.",
  confined: "The agent worked in an OS sandbox. Code that games weak tests can still pass.",
};

/** What a reader needs of a receipt. */
export function summariseReceipt(whole: Receipt, withheld: boolean): ReceiptSummary {
  const receipt = withheld ? withholdReceipt(whole) : whole;
  const { id, at, tree, level, gates, notRun } = receipt;
  const skipped = notRun.map(
    (name): GateSummary => ({ name, state: "not run", tests: "", problems: [], output: [] }),
  );
  const summaries = gates.map((gate) => summariseGate(gate, withheld));
  return {
    id,
    at,
    tree,
    level,
    gates: [...summaries, ...skipped],
    terms: termsOf(receipt, withheld),
  };
}

function summariseGate(result: GateResult, withheld: boolean): GateSummary {
  const { gate, passed, problems, output } = result;
  const lines = passed || output.trim() === "" ? [] : redact(output).trimEnd().split(/\r?\n/);
  return {
    name: nameOfRun(result),
    state: passed ? "passed" : "failed",
    tests: withheld && gate !== "iteration" ? "held out" : describeTests(result),
    problems: problems.map(({ message, names }) =>
      names.length === 0 ? message : `${message}: ${joinSome(names.map(quote))}`,
    ),
    output: lines.slice(-OUTPUT_LINES),
  };
}

function termsOf(receipt: Receipt, withheld: boolean): string[] {
  const { level, room, dependencies, knownFailing, quarantined, drift } = receipt;
  const excused = [...knownFailing, ...quarantined.map(({ test }) => test)];
  // An excused test may be a held-out one, and its name does not say so.
  const named = withheld ? `${excused.length}` : joinSome(excused.map(quote));
  const ignored = drift.map((each) => describeDrift({ ...each, path: quote(each.path) }));
  const listed = (label: string, ids: readonly string[]): string[] =>
    ids.length === 0 ? [] : [`${label}: ${joinSome(ids.map((id) => quote(redact(id))))}.`];
  return [
    ...listed("Failed at the start, and pass now", receipt.failToPass),
    ...listed("Flaky, and so no proof", receipt.flaky),
    ...listed("Rewritten tests", receipt.rewritten),
    ...listed("Amended with your approval", receipt.amended),
    ...listed("Suspect code", receipt.gaming?.suspects.map(placeOfSuspect) ?? []),
    ...listed("Suspect code that you approved", receipt.approvedCode),
    LEVELS[level],
    ...(room.sandbox === null ? [`The gates ran with no sandbox: ${room.reason}.`] : []),
    ...(dependencies === "unverified" ? ["Dependencies were the checkout's own, unverified."] : []),
    ...(excused.length > 0 ? [`Tests that need not pass: ${named}.`] : []),
    ...(ignored.length > 0 ? [`Not counted: ${joinSome(ignored, "; ")}.`] : []),
  ];
}
