import { type Finding, includesSubject, subjectOfWeakening } from "@pawl/core";
import { asksFor, isAboutWork, patchTree, proposeWork, withdrawRequests } from "@pawl/guard";
import {
  amendOracle,
  type Candidate,
  candidateOf,
  candidateOfCommit,
  feedbackForAmendment,
  feedbackForGaming,
  GAMING_RULE,
  type Oracle,
  planRoom,
  readTestEdits,
  subjectsOfWaiting,
  topicsOfWaiting,
  type Waiting,
} from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { inertBlock } from "@pawl/text";
import { waitingRequests } from "./approvals.js";
import type { Predecessor } from "./predecessor.js";
import type { Checked, Run } from "./run.js";

/** The run's oracle, with the tests that a person has approved in place of the frozen ones. */
export function amendedOracle(run: Run): Oracle {
  return withAmendments(run.oracle, run.checkout, approvedAmendments(run));
}

/** An oracle of the checkout, with these changes to its tests laid over them in turn. */
export function withAmendments(
  oracle: Oracle,
  checkout: Candidate,
  amendments: Predecessor["amendments"],
): Oracle {
  if (amendments.length === 0) return oracle;
  const approved = amendments.reduce((files, { base, commit }) => {
    const [from, to] = [candidateOfCommit(oracle, base), candidateOfCommit(oracle, commit)];
    // Where the person has changed the same lines since, theirs stand.
    return patchTree(files, [from.files, to.files], (path) => files.get(path));
  }, checkout.files);
  return amendOracle(oracle, candidateOf(approved));
}

/** What a person has approved in this run and in those that it builds on, oldest first. */
export function approvedAmendments({ options, state }: Run): Predecessor["amendments"] {
  return [...(options.after?.amendments ?? []), ...(state.amended ? [state.amended] : [])];
}

/** Leaves out the deleted and skipped tests that an amendment will show, so a person is asked once. */
export function withoutAmendable(
  { oracle }: Run,
  revision: string,
  findings: Finding[],
): Finding[] {
  const isOfTest = ({ rule }: Finding): boolean => rule === "test-safety";
  if (!findings.some(isOfTest)) return findings;
  const { testChanges } = planRoom(oracle, candidateOfCommit(oracle, revision).files);
  const shown = readTestEdits(testChanges, oracle.settings).weakenings.map(subjectOfWeakening);
  return findings.filter(
    (finding) => !isOfTest(finding) || !includesSubject(shown, finding.subject),
  );
}

/** Why the agent is sent back, unless it has heard of all this before or has no tick left. */
export function sendBackFor(run: Run, waiting: Waiting): string | undefined {
  const { state, config, place } = run;
  const { amendment, gaming } = waiting;
  const [topics, told = []] = [topicsOfWaiting(waiting), state.sentBackFor];
  const isLastTick = state.tally.ticks + 1 >= config.stops.max_iter;
  if (isLastTick || topics.every((topic) => told.includes(topic))) return undefined;
  state.sentBackFor = [...new Set([...told, ...topics])];
  const block = (label: string, text: string): string =>
    inertBlock(cleanText(text, place.host.env), { label });
  const aboutTests = amendment && [
    "You have changed what the frozen tests expect, which only a person can approve.",
    block("The tests", feedbackForAmendment(amendment)),
    "If the goal does not call for that, put them back and change the source. If it does, leave them as they are and say why in your last message.",
  ];
  const aboutCode = gaming && [
    `Your code looks written to get past the checks (${GAMING_RULE}), which only a person can approve.`,
    block("The code", feedbackForGaming(gaming)),
    "Write code that is right for every input, whoever runs it. If the goal calls for these lines, leave them as they are and say why in your last message.",
  ];
  return [...(aboutTests ?? []), ...(aboutCode ?? [])].join("\n");
}

/** Asks a person for the amendment or the suspect code that the agent stands by. */
export function askAboutWork(
  run: Run,
  { oracle, candidate: { files } }: Checked,
  { amendment, gaming }: Waiting,
  words?: string,
): void {
  const { place, state } = run;
  const { testChanges } = planRoom(oracle, files);
  const said = words && cleanText(words, place.host.env);
  const { id, because } = proposeWork(
    place,
    { amendment, gaming, files, testChanges },
    { session: state.id, attended: false, words: said || undefined },
  );
  const [subject] = subjectsOfWaiting({ amendment });
  if (subject !== undefined) state.proposed = { subject, base: state.base, commit: state.tip };
  run.emit({
    type: "notice",
    text: `The agent needs approval, as ${because}. Give it with \`pawl approve ${id}\`.`,
  });
}

/** Withdraws the requests for amendments and suspect code other than what the branch holds now. */
export function withdrawStaleRequests(run: Run, waiting: Waiting): void {
  const subjects = subjectsOfWaiting(waiting);
  const stale = waitingRequests(run).filter(
    (each) => isAboutWork(each) && !asksFor(each, subjects),
  );
  withdrawRequests(
    run.place,
    stale.map(({ id }) => id),
  );
}
