import { type Receipt, withholdReceipt } from "@pawl/oracle";
import { inert, listSome, plain, redact } from "@pawl/text";

/** Finished work, and what shows that it is. */
export interface Proof {
  readonly branch: string;
  readonly commit: string;
  readonly receipt: Receipt;
  /** What the work was for. It may be untrusted. */
  readonly title: string;
  /** The issue that merging it closes. */
  readonly issue?: number | undefined;
  /** The run ended with no test that shows the work, and a person publishes it all the same. */
  readonly unproved?: boolean | undefined;
  readonly reviewed: boolean;
  readonly iterations: number;
  /** As it should be shown, such as "$1.20". */
  readonly cost: string;
}

const START = "<!-- pawl:receipt v1 -->";
const END = "<!-- /pawl:receipt -->";
const MAX_LISTED = 20;
const LEVELS: Readonly<Record<Receipt["level"], string>> = {
  hooks:
    "holds against shortcuts taken with tools, not against a program that rewrites Pawl's state",
  supervised:
    "policy and verdict were out of the agent's hands, but it could read files outside its workspace",
  confined:
    "the agent worked in an OS sandbox; code that games weak tests is left to the held-out tests and the review",
};

/** A pull request's title. */
export function titleOf({ title, unproved }: Proof): string {
  return `pawl${unproved ? " (unproved)" : ""}: ${plain(redact(title), { maxLength: 72 })}`;
}

/** A description with this proof's receipt in place of any earlier one. What people wrote stays. */
export function withReceipt(description: string, proof: Proof): string {
  const block = [START, ...receiptLines(proof), END].join("\n");
  const end = description.lastIndexOf(END);
  const start = end === -1 ? -1 : description.lastIndexOf(START, end);
  const body =
    start === -1
      ? `${description}\n\n${block}`.trimStart()
      : description.slice(0, start) + block + description.slice(end + END.length);
  // It stands outside the block, so that it outlasts a later run that has no issue.
  const closes = `Closes #${proof.issue}`;
  return proof.issue === undefined || new RegExp(`${closes}\\b`).test(body)
    ? body
    : `${body}\n\n${closes}`;
}

// No gate's output and no held-out name is shown: the next agent may well read the pull request.
function receiptLines(proof: Proof): string[] {
  const { commit, title, unproved, reviewed, iterations, cost } = proof;
  const { receipt } = proof;
  const { drift, failToPass, rewritten, amended, approvedCode } = withholdReceipt(receipt);
  const listed = (label: string, names: readonly string[]): string[] =>
    names.length === 0
      ? []
      : [
          `- ${label}: ${listSome(
            names.map((name) => inert(redact(name))),
            MAX_LISTED,
          ).join(", ")}.`,
        ];
  const others = new Set(
    receipt.gates.flatMap((each) => (each.gate === "iteration" && each.excused) || []),
  );
  const excused =
    receipt.knownFailing.filter((id) => !others.has(id)).length + receipt.quarantined.length;
  return [
    "## Pawl receipt",
    "",
    `Goal: ${inert(redact(title))}`,
    "",
    ...(failToPass.length > 0
      ? []
      : [
          `${unproved ? "**Unproved.** " : ""}Nothing broke, but no test failed before this change and passes now.`,
          "",
        ]),
    "| Gate | Result | Tests |",
    "| --- | --- | --- |",
    ...receipt.gates.map(({ gate, own, item, passed, formats, tests }) => {
      const counts =
        formats.length === 0
          ? "judged by exit code"
          : `${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped`;
      return `| ${item ? "the item's own" : gate}${own ? ", with its own tests" : ""} | ${passed ? "passed" : "failed"} | ${counts} |`;
    }),
    "",
    ...listed("Failed before, and pass now", failToPass),
    ...listed("Red before and after, and left to other items", [...others]),
    ...listed("Rewritten tests", rewritten),
    ...listed("Test files amended with a person's approval", amended),
    ...listed("Files with suspect code (`test-gaming`) that a person approved", approvedCode),
    `- Commit ${commit}, tree \`${receipt.tree}\`. A later commit is not covered.`,
    `- Receipt \`${receipt.id}\` of ${receipt.at}, against freeze \`${receipt.freeze.slice(0, 12)}\`.`,
    `- Level \`${receipt.level}\`: ${LEVELS[receipt.level]}.`,
    `- The gates ran in ${receipt.room.sandbox ?? "no OS sandbox"}.`,
    `- Review: ${reviewed ? "approved" : "none"}. Ticks: ${iterations}. Cost: ${cost}.`,
    ...(excused > 0 ? [`- Tests excused by the config: ${excused}.`] : []),
    ...listed(
      "Changed, but not as the gates saw them",
      drift.map(({ path }) => path),
    ),
  ];
}
