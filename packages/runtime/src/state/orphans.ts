import { rmSync } from "node:fs";
import { PawlError, RefusedError } from "@pawl/core";
import {
  type Env,
  listStates,
  type Place,
  type StateFolder,
  takeOverState,
  withWorktrees,
} from "@pawl/guard";
import { removeWithStandIns } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import { ensureConfigured } from "../configured.js";
import { withLedger } from "../ledger/with-ledger.js";
import { describeHolds, inLedgerOf, type StateSummary, summarize } from "./inventory.js";

/** An orphan as it was before it was adopted, and as it is afterwards. */
export interface Adoption {
  readonly before: StateSummary;
  readonly left: StateSummary;
}

/** Brings what an orphaned state holds into a repository's own. Nothing there is overwritten. */
export async function adoptState(place: Place, name: string): Promise<Adoption> {
  const all = listStates(place.host.env);
  const orphan = findOrphan(all, name);
  const parent = all.find(({ dir }) => dir === orphan.repoDir);
  if (parent !== undefined && parent !== orphan && parent.dir !== place.repoDir) {
    throw new PawlError(
      `${name} is of a worktree of another repository. Adopt it there, or adopt that repository's state, ${parent.name}.`,
    );
  }
  const before = await summarize(orphan, all);
  const lines: string[] = [];
  await inLedgerOf(orphan, (ledger) => ledger.export((text) => void lines.push(text)));
  takeOverState(place, withWorktrees(orphan, all));
  if (lines.length > 0) {
    await withLedger(await ensureConfigured(place), (ledger) => ledger.import(lines.join("")));
    for (const end of ["", "-wal", "-shm"])
      rmSync(`${orphan.dir}/ledger.db${end}`, { force: true });
  }
  return { before, left: await summarize(orphan, all) };
}

/**
 * Deletes an orphaned state, with that of its worktrees.
 *
 * @param force Also if it holds what cannot be made again, or its repository may still exist.
 */
export async function removeState(
  env: Env,
  name: string,
  { force = false }: { readonly force?: boolean | undefined } = {},
): Promise<StateSummary> {
  const all = listStates(env);
  const orphan = findOrphan(all, name);
  const summary = await summarize(orphan, all);
  const doubts = [
    ...(describeHolds(summary) ? [`it holds ${describeHolds(summary)}`] : []),
    ...(orphan.presence === "unknown"
      ? [`its ${orphan.kind} may have moved, or be on a disk that is not mounted`]
      : []),
  ];
  if (doubts.length > 0 && !force)
    throw new RefusedError(
      `${name} was kept: ${doubts.join(", and ")}. To delete it for good, add --force.`,
    );
  // The repository's folder goes last, as it says whose the others are.
  for (const { dir } of withWorktrees(orphan, all).reverse()) removeWithStandIns(dir);
  return summary;
}

/** A repository and its main worktree may share a name, which then stands for the repository. */
function findOrphan(all: readonly StateFolder[], name: string): StateFolder {
  const found = all.find((each) => each.name === name);
  if (found === undefined)
    throw new PawlError(`No state is named ${quote(name)}. \`pawl state\` lists the names.`);
  if (found.presence !== "present") return found;
  throw new RefusedError(
    `${name} is no orphan: its ${found.kind} is still at ${quote(found.path ?? "its place")}.`,
  );
}
