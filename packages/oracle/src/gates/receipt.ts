import { dirname } from "node:path";
import { treeHash } from "@pawl/git";
import { pruneCache, readCache, writeCache } from "@pawl/state";
import * as z from "zod";
import { hashText } from "../files/store.js";
import { type ApprovedCode, isApproved } from "./gaming/suspect-code.js";
import type { GateResult } from "./gate-result.js";
import { heldOutGates } from "./held-out/owed.js";
import type { Candidate, Oracle } from "./oracle.js";
import { findLostInCommit } from "./ratchet/committed-tests.js";
import { carriedFiles } from "./room/clean-room.js";
import { checkoutDependencies, type Dependencies } from "./room/dependencies.js";
import { environmentDigest } from "./room/environment.js";
import { type Drift, planRoom } from "./room/plan.js";
import type { GateName, Quarantined } from "./settings.js";
import type { Waiting } from "./waiting.js";

/** How the agent was kept from the oracle while it worked. */
export type Level = "hooks" | "supervised" | "confined";

/**
 * `done` has a test that failed at the start and passes now, and `nothing-broke` has none.
 * An `amendment` waits for a person, perhaps with suspect code. In `suspect`, only such code does.
 */
export type Outcome = "done" | "nothing-broke" | "amendment" | "suspect" | "not-done";

/** What the frozen gates made of one exact tree. */
export interface Receipt extends Waiting {
  readonly version: 1;
  readonly id: string;
  readonly at: string;
  /** Whether every configured gate passed, and nothing waits for a person. */
  readonly done: boolean;
  readonly outcome: Outcome;
  readonly tree: string;
  /** The tree that the work was measured from. It is empty in a receipt that did not record one. */
  readonly start: string;
  /** The digest of the freeze, or the tree of the base. */
  readonly freeze: string;
  readonly level: Level;
  /** The ids of the tests that failed or could not load at the start, and pass now. */
  readonly failToPass: readonly string[];
  /** Tests that would be among those, had they not disagreed with themselves on a rerun. */
  readonly flaky: readonly string[];
  /** The ids in those two lists that are of held-out tests. */
  readonly heldOutTests: readonly string[];
  /** Tests that the work has rewritten, and files in which it has changed other lines. */
  readonly rewritten: readonly string[];
  /** Test files that a person has accepted in place of the frozen ones. */
  readonly amended: readonly string[];
  /** Files with suspect code that a person has accepted. */
  readonly approvedCode: readonly string[];
  /** The sandbox around the gates, or why there was none. */
  readonly room: { readonly sandbox: string | null; readonly reason?: string | undefined };
  readonly dependencies: Dependencies["kind"];
  /** Ignored files that were copied in, and which the tree's hash does not cover. */
  readonly carried: readonly string[];
  /** A digest of the variables that the gates were given. */
  readonly environment: string;
  readonly gates: readonly GateResult[];
  /** Gates that were not run, because the iteration gate failed or an agent may hear no more of them. */
  readonly notRun: readonly GateName[];
  readonly drift: readonly Drift[];
  /** Tests that a person has excused, and the visible ones that were left to other tasks. */
  readonly knownFailing: readonly string[];
  readonly quarantined: readonly Quarantined[];
}

const KEPT_RECEIPTS = 100;

const NAMES = z.array(z.string());
const STORED_RECEIPT = z.object({
  id: z.string(),
  at: z.string(),
  done: z.boolean(),
  tree: z.string(),
  freeze: z.string(),
  level: z.enum(["hooks", "supervised", "confined"]),
  room: z.object({ sandbox: z.string().nullable() }),
  carried: NAMES,
  environment: z.string(),
  gates: z.array(
    z.object({
      gate: z.string(),
      command: z.string(),
      passed: z.boolean(),
      problems: z.array(z.object({ kind: z.string(), message: z.string(), names: NAMES })),
      ending: z.object({ kind: z.string() }),
      tests: z.object({ passed: z.number(), failed: z.number(), skipped: z.number() }),
      output: z.string(),
    }),
  ),
  notRun: NAMES,
  drift: z.array(z.object({ path: z.string(), kind: z.string(), heldOut: z.boolean() })),
  knownFailing: NAMES,
  // The first release wrote none of the rest.
  outcome: z.enum(["done", "nothing-broke", "amendment", "suspect", "not-done"]).optional(),
  start: z.string().optional(),
  failToPass: NAMES.optional(),
  flaky: NAMES.optional(),
  heldOutTests: NAMES.optional(),
  rewritten: NAMES.optional(),
  amended: NAMES.optional(),
  amendment: z
    .object({ digest: z.string(), broken: NAMES, dropped: NAMES, files: NAMES, diff: z.string() })
    .optional(),
  approvedCode: NAMES.optional(),
  gaming: z
    .object({
      suspects: z.array(
        z.object({ path: z.string(), line: z.number(), code: z.string(), because: z.string() }),
      ),
      files: z.array(z.object({ path: z.string(), digest: z.string() })),
      diff: z.string(),
    })
    .optional(),
});

/** Gives a receipt its id, and stores it where `findReceipt` looks. */
export function keepReceipt(
  oracle: Oracle,
  candidate: Candidate,
  unnamed: Omit<Receipt, "id">,
): Receipt {
  const { version, ...fields } = unnamed;
  const id = receiptId(oracle, candidate, fields.gates[0]?.dependencies?.digest);
  const receipt = { version, id, ...fields };
  writeCache(receiptPath(oracle, id), receipt);
  pruneCache(dirname(receiptPath(oracle, id)), KEPT_RECEIPTS);
  return receipt;
}

/**
 * The latest receipt, passing or not, for this tree under these frozen files and dependencies. It
 * runs no gate. With `sameEnvironment`, one that was earned under another `PATH` does not count.
 * One that waited for code which is now `approved` no longer does, and is stored so.
 */
export function findReceipt(
  oracle: Oracle,
  candidate: Candidate,
  {
    sameEnvironment = false,
    approved = [],
  }: { readonly sameEnvironment?: boolean; readonly approved?: readonly ApprovedCode[] } = {},
): Receipt | undefined {
  const own = oracle.settings.workspace?.setup
    ? undefined
    : checkoutDependencies(oracle, planRoom(oracle, candidate.files).files);
  const receipt = readReceipt(receiptPath(oracle, receiptId(oracle, candidate, own?.digest)));
  if (sameEnvironment && receipt?.environment !== environmentDigest(oracle)) return undefined;
  if (receipt === undefined) return undefined;
  const current = { ...receipt, freeze: oracle.freeze };
  if (current.gaming === undefined || !isApproved(current.gaming, approved)) return current;
  return keepReceipt(oracle, candidate, withCodeApproved(current));
}

/** A receipt of work that has passed, with the outcome that its proof and what waits give it. */
export function withOutcome(receipt: Omit<Receipt, "id">): Omit<Receipt, "id"> {
  const { amendment, gaming, failToPass } = receipt;
  if (amendment !== undefined) return { ...receipt, done: false, outcome: "amendment" };
  if (gaming !== undefined) return { ...receipt, done: false, outcome: "suspect" };
  return { ...receipt, done: true, outcome: failToPass.length > 0 ? "done" : "nothing-broke" };
}

/** The receipt once a person has accepted its suspect code. */
export function withCodeApproved({ gaming, ...rest }: Omit<Receipt, "id">): Omit<Receipt, "id"> {
  const paths = gaming?.files.map(({ path }) => path) ?? [];
  return withOutcome({ ...rest, approvedCode: [...rest.approvedCode, ...paths] });
}

/** The receipt that is stored at a path, unless it is gone or damaged. */
export function readReceipt(path: string): Receipt | undefined {
  const stored = readCache<Partial<Receipt>>(path, STORED_RECEIPT);
  if (stored === undefined) return undefined;
  // A receipt of the first release names no test, so it shows only that nothing broke.
  const lists = { failToPass: [], flaky: [], heldOutTests: [], rewritten: [], amended: [] };
  const outcome = stored.done ? "nothing-broke" : "not-done";
  return { outcome, start: "", approvedCode: [], ...lists, ...stored } as Receipt;
}

/** Where a receipt is stored, held-out output included. */
export function receiptPath({ dir }: Pick<Oracle, "dir">, id: string): string {
  return `${dir}/gates/receipts/${id}.json`;
}

/** It names what the gates ran on, so a freeze that changes none of that keeps the receipt. */
function receiptId(oracle: Oracle, candidate: Candidate, dependencies?: string): string {
  const { files, testChanges } = planRoom(oracle, candidate.files);
  const parts = [
    [candidate.tree, oracle.digest, treeHash(files), [...oracle.basis().outside]],
    [testChanges.map(({ path }) => path), findLostInCommit(oracle, candidate)],
    // A snapshot follows from the files.
    oracle.settings.workspace?.setup ? "" : dependencies,
    treeHash(carriedFiles(oracle, candidate.files)),
    ...heldOutParts(oracle),
  ];
  return hashText(JSON.stringify(parts)).slice(0, 24);
}

/** A receipt that was earned without some held-out tests is not found once they are owed. */
function heldOutParts(oracle: Oracle): string[] {
  const { acceptance, regression } = oracle.settings.gate;
  const unfrozen = oracle.unfrozenHeldOut();
  const isImplied = (acceptance ?? regression) === undefined && heldOutGates(oracle).length > 0;
  return isImplied || unfrozen.size > 0 ? [treeHash(unfrozen)] : [];
}
