import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { PawlError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { removeFolder } from "@pawl/sandbox";
import { hasCode, randomId, writeAtomically } from "@pawl/state";

// No agent in a run can reach the ledger. So `pawl todo` there has a folder beside the workspace, in
// which the supervisor lends it the run's items, and it leaves a note for each that the agent adds.

/** The most follow-up items that one task may have. */
export const MAX_FOLLOW_UPS = 20;
const MAX_NOTE_BYTES = 32_000;
const LENT = "lent.json";

/** What `pawl todo` has in place of the ledger, in the workspace of a run. */
export interface FollowUpFolder {
  /** It is undefined if the supervisor could not read the ledger. */
  readonly lent: string | undefined;
  readonly notes: readonly string[];
  leave(note: string): void;
}

/** The folder of the run whose workspace this is, if it is one. */
export function openFollowUpFolder({ repo }: Place): FollowUpFolder | undefined {
  const root = resolve(repo.commonDir, "..");
  const folder = followUpFolder(root);
  if (!existsSync(folder)) return undefined;
  return {
    lent: existsSync(`${folder}/${LENT}`) ? readFileSync(`${folder}/${LENT}`, "utf8") : undefined,
    notes: readNotes(root),
    leave(note) {
      if (Buffer.byteLength(note) > MAX_NOTE_BYTES)
        throw new PawlError(`A follow-up item holds ${MAX_NOTE_BYTES} bytes at most. Shorten it.`);
      writeAtomically(`${folder}/${Date.now()}-${randomId()}.note`, note);
    },
  };
}

/** It is found from the workspace's path alone, as an agent's command may have lost any variable. */
export function followUpFolder(workspaceRoot: string): string {
  return resolve(workspaceRoot, "../../pawl-follow-ups");
}

/** Empties the folder, and puts in what the next call may read. */
export function resetFollowUpFolder(workspaceRoot: string, lent?: string): void {
  const folder = followUpFolder(workspaceRoot);
  removeFolder(folder);
  mkdirSync(folder, { recursive: true });
  if (lent !== undefined) writeAtomically(`${folder}/${LENT}`, lent);
}

/** The notes that an agent left, oldest first. No link is followed, and no pipe opened. */
export function readNotes(workspaceRoot: string): string[] {
  const folder = followUpFolder(workspaceRoot);
  const names = unlessLocked(() => (lstatSync(folder).isDirectory() ? readdirSync(folder) : []));
  return names
    .filter((name) => /^[\w-]+\.note$/.test(name))
    .sort()
    .slice(0, MAX_FOLLOW_UPS)
    .flatMap((name) =>
      unlessLocked(() => {
        const stats = lstatSync(`${folder}/${name}`);
        const isNote = stats.isFile() && stats.size <= MAX_NOTE_BYTES;
        return isNote ? [readFileSync(`${folder}/${name}`, "utf8")] : [];
      }),
    );
}

/** What an agent has removed or made unreadable must not keep its run from going on. */
function unlessLocked(read: () => string[]): string[] {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "EACCES")) return [];
    throw error;
  }
}
