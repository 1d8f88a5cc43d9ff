import { randomId, type StateStore } from "@pawl/state";
import { captureFile, type FileChange, locate } from "./file-state.js";
import { displacedBy, placeFile } from "./place.js";
import type { ObjectStore } from "./store.js";

/** A worktree, with the places where Pawl keeps what belongs to it. */
export interface WorktreeStores {
  readonly root: string;
  /** This worktree's state folder. */
  readonly dir: string;
  /** The state folder that holds the sealed tests, which all worktrees share. By default it is `dir`. */
  readonly sealDir?: string | undefined;
  readonly store: ObjectStore;
  readonly state: StateStore;
  /** Set when both stores are in memory. Then `dir` only names records, and is never created. */
  readonly inMemory?: boolean;
}

/** Changes that were undone. Each `after` is what was on disk, and is kept in the store. */
export interface SetAside {
  readonly id: string;
  readonly at: string;
  /** Unless the site is in memory, it holds `changes.json`, and under `files/` a plain copy of each file that was undone. */
  readonly folder: string;
  readonly changes: readonly FileChange[];
  /** Set for uncommitted work that was only saved, and for what stood in its way. Nobody has reviewed it. */
  readonly unreviewed?: boolean | undefined;
}

/** The format of `changes.json`. Its schema is with its reader, since Repair must not load zod. */
export const SET_ASIDE_VERSION = 1;

/**
 * Puts each path back to its `before`. All that this overwrites or removes is saved first,
 * so a kill at any point loses nothing, and running it again finishes the job.
 */
export function restoreFiles(
  site: WorktreeStores,
  changes: readonly FileChange[],
  marks: Pick<SetAside, "unreviewed"> = {},
): SetAside {
  const { root, store } = site;
  const wanted = new Map(changes.map(({ path, before }) => [path, before]));
  const found = new Set([...wanted.keys()].flatMap((path) => displacedBy(root, path)));
  const saved = [...new Set([...wanted.keys(), ...found])].map((path) => ({
    path,
    before: wanted.get(path),
    after: found.has(path) ? captureFile(locate(root, path), store) : undefined,
  }));

  const record = recordSetAside(site, saved, marks);
  for (const { path, after } of site.inMemory ? [] : saved) {
    placeFile(`${record.folder}/files`, path.replace(/^\//, ""), after, store);
  }

  // Removals go first: an added file may stand where a restored one needs a folder.
  const ordered = [...wanted].sort(
    ([, a], [, b]) => Number(a !== undefined) - Number(b !== undefined),
  );
  for (const [path, state] of ordered) placeFile(root, path, state, store);
  return record;
}

/** Gives an id to changes whose files are in the store. */
export function recordSetAside(
  site: WorktreeStores,
  changes: readonly FileChange[],
  marks: Pick<SetAside, "unreviewed">,
): SetAside {
  const id = randomId();
  const folder = `${site.dir}/set-aside/${id}`;
  const record: SetAside = { id, at: new Date().toISOString(), folder, changes, ...marks };
  site.state.write(`${folder}/changes.json`, { version: SET_ASIDE_VERSION }, record);
  return record;
}
