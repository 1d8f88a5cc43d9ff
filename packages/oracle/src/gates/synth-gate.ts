import { existsSync } from "node:fs";
import { filterTree, type Tree, treeFileAt } from "@pawl/git";
import { describeEnding, hasRun } from "@pawl/sandbox";
import { encodeNames } from "@pawl/state";
import { filesMatching } from "../files/walk.js";
import { readSealed } from "../seal/sealed.js";
import { judgeRun } from "./judge.js";
import { type Candidate, type GatePlace, type Oracle, oracleOfTree } from "./oracle.js";
import { type Observation, observe, observeChange } from "./room/clean-room.js";
import { planRoom } from "./room/plan.js";
import { excusedTests, type GateSettings } from "./settings.js";

/** A gate to be tried, and the means to try it. */
export interface GateProposal {
  readonly command: string;
  /** A command that makes the reference fix. Without one, only the failure is proved. */
  readonly fix?: string | undefined;
  /** A command that must pass before the fix, to show that the runner itself works. */
  readonly probe?: string | undefined;
}

/** One thing that had to hold. */
export interface GateCheck {
  readonly name: "probe" | "fails-before" | "fix" | "passes-after";
  readonly ok: boolean;
  readonly detail: string;
  readonly output: string;
}

/** Whether a gate can tell the fixed source from the broken one. */
export interface GateValidation {
  readonly version: 1;
  readonly blessed: boolean;
  readonly command: string;
  readonly tree: string;
  readonly checks: readonly GateCheck[];
}

/** Proves that a gate fails on a candidate and passes once it is fixed. The checkout is not touched. */
export async function synthGate(
  place: GatePlace,
  settings: GateSettings,
  candidate: Candidate,
  proposal: GateProposal,
): Promise<GateValidation> {
  // A gate is tried before it is frozen, so its tests are taken as they now are.
  const source = new Map([
    ...heldOutFiles(place, settings),
    ...candidate.files,
    // Git's version of a hidden test does not replace a person's edit.
    ...filterTree(readSealed(place), (path) => !existsSync(encodeNames(`${place.root}/${path}`))),
  ]);
  const gate = { ...settings.gate, acceptance: proposal.command };
  const oracle = oracleOfTree(place, source, { ...settings, gate });
  const checks: GateCheck[] = [];
  for await (const check of runChecks(oracle, source, proposal)) {
    checks.push(check);
    if (!check.ok) break;
  }
  const blessed = checks.every(({ ok }) => ok);
  return { version: 1, blessed, command: proposal.command, tree: candidate.tree, checks };
}

async function* runChecks(
  oracle: Oracle,
  source: Tree,
  { command, fix, probe }: GateProposal,
): AsyncGenerator<GateCheck> {
  const excused = excusedTests(oracle.settings);
  const { files } = planRoom(oracle, source);
  if (probe !== undefined) {
    const seen = await observe(oracle, { command: probe, files, heldOut: true });
    yield checkOf("probe", seen, seen.run.ok);
  }

  const before = await observe(oracle, { command, files, heldOut: true });
  // A command that could not start is no evidence about the source.
  const ran = before.dependencies !== undefined && hasRun(before.run.ending);
  const why = ran ? whyNoEvidence(before, excused) : undefined;
  yield checkOf("fails-before", before, ran && why === undefined, why);
  if (fix === undefined) return;

  const fixing = await observeChange(oracle, { command: fix, files, heldOut: false });
  yield checkOf("fix", fixing, fixing.run.ok);
  // The fix is held to the rules that an agent is: it cannot pass by changing the tests.
  const after = await observe(oracle, {
    command,
    files: planRoom(oracle, fixing.files).files,
    heldOut: true,
  });
  const [problem] = judgeRun(after, before, excused, oracle.isFrozen);
  const detail =
    problem && [problem.message, problem.names.slice(0, 3).join(", ")].filter(Boolean).join(": ");
  yield checkOf("passes-after", after, problem === undefined, detail);
}

function whyNoEvidence(seen: Observation, excused: readonly string[]): string | undefined {
  const { formats, tests, unloaded } = seen.report;
  if (formats.length > 0 && tests.length + unloaded.length === 0) return "it finds no test";
  return judgeRun(seen, undefined, excused).length === 0 ? "it passes without the fix" : undefined;
}

/** Held-out files are often ignored, and so no part of a candidate. */
function heldOutFiles({ root }: GatePlace, { safety }: GateSettings): Tree {
  const paths = filesMatching(root, safety?.holdout_paths ?? []);
  return new Map(paths.map((path) => [path, treeFileAt(`${root}/${path}`)]));
}

function checkOf(
  name: GateCheck["name"],
  { run, dependencies }: Observation,
  ok: boolean,
  detail?: string,
): GateCheck {
  const subject = dependencies === undefined ? "the setup command" : "it";
  return {
    name,
    ok,
    detail: detail ?? `${subject} ${describeEnding(run.ending)}`,
    output: run.output,
  };
}
