import { messageOf, once } from "@pawl/core";
import { findCommit, readCommit, type Tree } from "@pawl/git";
import {
  blobIdOfObject,
  describeChanges,
  type FileChange,
  listSetAside,
  readSetAside,
} from "@pawl/oracle";
import type { ChangedFile } from "../entries.js";
import { statOf } from "../project/disk.js";
import type { Project } from "../project/project.js";
import { findEntries } from "../records/find-entries.js";
import { heldOutFilter } from "../records/withhold.js";
import { isOnDisk } from "../repair/restore.js";

/** Changes that were set aside, and that `bringBack` can return. */
export interface Restorable {
  readonly id: string;
  readonly at: string;
  readonly changes: readonly ChangedFile[];
  /** When it was last brought back, or `null` if it never was. */
  readonly restoredAt: string | null;
  /** Set if no repair undid it: it is what stood in the way when this other id was brought back. */
  readonly displacedBy?: string | undefined;
  /** Set for uncommitted work that was saved. It lists the files that are now neither so on disk nor in `HEAD`. */
  readonly saved?: true | undefined;
  /** Why its record cannot be read. It then shows no changes. */
  readonly problem?: string | undefined;
}

type Describe = (changes: readonly FileChange[]) => ChangedFile[];

/** What can be brought back in this worktree, newest first. An agent is given no held-out name. */
export function listRestorable(project: Project): Restorable[] {
  const saved = new Set(listSetAside(project));
  if (saved.size === 0) return [];
  const where = [{ setAside: [...saved] }, { displaced: [...saved] }];
  const entries = [
    ...findEntries(project.journal, ["repair", "session-saved", "restore"], { where }),
  ];
  const restores = entries.filter((entry) => entry.type === "restore");
  const restoredAt = new Map(restores.map(({ setAside, at }) => [setAside, at]));
  // It goes by the journal, since sealing sets files aside too, and those are not the worktree's.
  const named = entries.map((entry): Pick<Restorable, "id" | "at" | "displacedBy" | "saved"> => {
    const { at } = entry;
    if (entry.type === "repair") return { id: entry.setAside, at };
    if (entry.type === "session-saved") return { id: entry.setAside, at, saved: true };
    return { id: entry.displaced, at, displacedBy: entry.setAside };
  });
  const describeSaved = savedWorkDescriber(project);
  const listed = named
    .filter(({ id }) => saved.has(id))
    .reverse()
    .map((each) => ({
      ...each,
      ...readChanges(project, each.id, each.saved ? describeSaved : describeChanges),
      restoredAt: restoredAt.get(each.id) ?? null,
    }));
  return heldOutFilter(project)(
    listed.filter((each) => !each.saved || each.changes.length > 0 || each.problem),
  );
}

/** Goes from the newest save to the oldest, and gives nothing for one that adds no version. */
function savedWorkDescriber(project: Project): Describe {
  const { root, store } = project;
  const head = once(
    (): Tree => (findCommit(root, "HEAD") === undefined ? new Map() : readCommit(root, "HEAD")),
  );
  const isMissing = new Map<string, boolean>();
  const keyOf = ({ path, after }: FileChange): string => `${after?.content} ${path}`;
  const isCommitted = ({ path, after }: FileChange): boolean => {
    const committed = head().get(path);
    return (
      committed !== undefined &&
      after?.kind === "file" &&
      blobIdOfObject(store, after.content) === committed.id
    );
  };
  return (changes) => {
    const unseen = changes.filter((change) => !isMissing.has(keyOf(change)));
    for (const change of unseen) {
      isMissing.set(
        keyOf(change),
        !isOnDisk(project, change.path, change.after) && !isCommitted(change),
      );
    }
    if (!unseen.some((change) => isMissing.get(keyOf(change)))) return [];
    return changes
      .filter((change) => isMissing.get(keyOf(change)))
      .map(({ path }) => ({ path, change: statOf(`${root}/${path}`) ? "changed since" : "gone" }));
  };
}

function readChanges(
  project: Project,
  id: string,
  describe: Describe,
): Pick<Restorable, "changes" | "problem"> {
  try {
    return { changes: describe(readSetAside(project, id)?.changes ?? []) };
  } catch (error) {
    return { changes: [], problem: messageOf(error) };
  }
}
