import { type Finding, includesSubject, subjectOfWeakening } from "@pawl/core";
import {
  AMENDMENT_RULE,
  patchTree,
  proposeAmendment,
  subjectOfAmendment,
  withdrawRequests,
} from "@pawl/guard";
import {
  type Amendment,
  amendOracle,
  candidateOf,
  candidateOfCommit,
  feedbackForAmendment,
  type Oracle,
  planRoom,
  readTestEdits,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { inertBlock } from "@pawl/text";
import { waitingRequests } from "./approvals.js";
import type { Checked, Run } from "./run.js";

/** The run's oracle, with the tests that a person has approved in place of the frozen ones. */
export function amendedOracle({ oracle, start, state }: Run): Oracle {
  if (state.amended === undefined) return oracle;
  const { base, commit } = state.amended;
  const [from, to] = [candidateOfCommit(oracle, base), candidateOfCommit(oracle, commit)];
  // Where the person has changed the same lines since, theirs stand.
  const approved = patchTree(start.files, [from.files, to.files], (path) => start.files.get(path));
  return amendOracle(oracle, candidateOf(approved));
}

/** Leaves out the deleted and skipped tests that an amendment will show, so a person is asked once. */
export function withoutAmendable(
  { oracle }: Run,
  revision: string,
  findings: Finding[],
): Finding[] {
  const isOfTest = ({ rule, path }: Finding): boolean =>
    rule === "test-safety" && path !== undefined && oracle.isEditable(path);
  if (!findings.some(isOfTest)) return findings;
  const { testChanges } = planRoom(oracle, candidateOfCommit(oracle, revision).files);
  const shown = readTestEdits(testChanges, oracle.settings).weakenings.map(subjectOfWeakening);
  return findings.filter(
    (finding) => !isOfTest(finding) || !includesSubject(shown, finding.subject),
  );
}

/** Why the agent is sent back, unless it has heard of these tests before or has no tick left. */
export function sendBackFor(run: Run, amendment: Amendment): string | undefined {
  const { state, config, place } = run;
  const [tests, told = []] = [[...amendment.broken, ...amendment.dropped], state.sentBackFor];
  const isLastTick = state.tally.ticks + 1 >= config.stops.max_iter;
  if (isLastTick || tests.every((test) => told.includes(test))) return undefined;
  state.sentBackFor = [...new Set([...told, ...tests])];
  return [
    "You have changed what the frozen tests expect, which only a person can approve.",
    inertBlock(cleanText(feedbackForAmendment(amendment), place.host.env), { label: "The tests" }),
    "If the goal does not call for that, put them back and change the source. If it does, leave them as they are and say why in your last message.",
  ].join("\n");
}

/** Asks a person for the amendment that the agent stands by. */
export function askForAmendment(
  run: Run,
  { oracle, candidate }: Checked,
  amendment: Amendment,
  words?: string,
): void {
  const { place, state } = run;
  const { testChanges } = planRoom(oracle, candidate.files);
  const said = words && cleanText(words, place.host.env);
  const { id, because } = proposeAmendment(place, amendment, testChanges, {
    session: state.id,
    attended: false,
    words: said || undefined,
  });
  state.proposed = { subject: subjectOfAmendment(amendment), base: state.base, commit: state.tip };
  run.emit({
    type: "notice",
    text: `The agent needs approval, as ${because}. Give it with \`pawl approve ${id}\`.`,
  });
}

/** Withdraws the requests for amendments other than the one that the branch holds now. */
export function withdrawStaleAmendments(run: Run, amendment: Amendment | undefined): void {
  const subject = amendment && subjectOfAmendment(amendment);
  const stale = waitingRequests(run).filter(
    ({ rule, subjects }) =>
      rule === AMENDMENT_RULE && !(subject && includesSubject(subjects, subject)),
  );
  withdrawRequests(
    run.place,
    stale.map(({ id }) => id),
  );
}
