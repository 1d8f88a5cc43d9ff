import type { Config } from "@pawl/config";
import {
  candidateOfCommit,
  checkTests,
  digestOfWaiting,
  prove,
  type Receipt,
  sandboxFor,
  type TaskGates,
  UNNAMED_TEST,
} from "@pawl/oracle";
import { removeFolder, removeWithStandIns } from "@pawl/sandbox";
import { withAmendments } from "../run/amendments.js";
import type { LoopOptions } from "../run/options.js";
import type { Predecessor } from "../run/predecessor.js";
import { freezeForRun, withTask } from "../run/run-oracle.js";

/** A merge of proved work, and what it is judged by. */
export interface MergeTerms extends Pick<LoopOptions, "place" | "sources" | "signal"> {
  readonly config: Config;
  /** Takes its rooms and its receipt. */
  readonly folder: string;
  /** The checkout's commit. */
  readonly base: string;
  readonly commit: string;
  readonly gates: TaskGates;
  /** The work in it. `failToPass` is as an agent may see it. */
  readonly parts: readonly (Predecessor & { readonly failToPass: readonly string[] })[];
}

/** Runs the gates on a merge, as a run does on its branch. */
export async function proveMerge(terms: MergeTerms): Promise<Receipt> {
  const { place, folder, parts, signal } = terms;
  // The source of each part has been looked at, and any suspect code in it approved.
  const config = { ...terms.config, changes: { ...terms.config.changes, test_gaming: false } };
  removeFolder(`${folder}/oracle/gates/baselines`);
  const start = candidateOfCommit(place, terms.base);
  const fixed = {
    tests: parts.flatMap(({ failToPass }) => failToPass),
    heldOutIn: parts
      .filter(({ failToPass }) => failToPass.includes(UNNAMED_TEST))
      .map(({ commit }) => candidateOfCommit(place, commit)),
  };
  const frozen = await freezeForRun({ ...terms, config }, folder);
  const amendments = new Map(
    parts.flatMap((part) => part.amendments).map((each) => [each.commit, each]),
  );
  const judge = withTask(frozen, start, { ...terms.gates, start, fixed }).oracle;
  const oracle = withAmendments(judge, start, [...amendments.values()]);
  const candidate = candidateOfCommit(place, terms.commit);
  const level = (await sandboxFor(oracle)).sandbox === undefined ? "supervised" : "confined";
  try {
    const options = { start, signal, skipEvidence: true };
    const checked = await checkTests(oracle, candidate, options);
    // A person has let go each test that a part has dropped.
    const { amendment } = checked;
    const isAgreed = amendment?.broken.every((id) => amendment.dropped.includes(id));
    const accept = isAgreed ? digestOfWaiting({ amendment }) : undefined;
    return await prove(oracle, candidate, { ...options, level, checked, accept });
  } finally {
    removeWithStandIns(`${folder}/oracle/gates/rooms`);
  }
}
