import { messageOf } from "@pawl/core";
import { describeChanges, listSetAside, readSetAside } from "@pawl/oracle";
import type { ChangedFile } from "../entries.js";
import type { Project } from "../project/project.js";
import { heldOutFilter } from "../records/withhold.js";

/** Changes that were set aside, and that `bringBack` can return. */
export interface Restorable {
  readonly id: string;
  readonly at: string;
  readonly changes: readonly ChangedFile[];
  /** When it was last brought back, or `null` if it never was. */
  readonly restoredAt: string | null;
  /** Set if no repair undid it: it is what stood in the way when this other id was brought back. */
  readonly displacedBy?: string | undefined;
  /** Why its record cannot be read. It then shows no changes. */
  readonly problem?: string | undefined;
}

/** What can be brought back in this worktree, newest first. An agent is given no held-out name. */
export function listRestorable(project: Project): Restorable[] {
  const saved = new Set(listSetAside(project));
  const { entries } = project.journal.read();
  const restores = entries.filter((entry) => entry.type === "restore");
  const restoredAt = new Map(restores.map(({ setAside, at }) => [setAside, at]));
  // It goes by the journal, since sealing sets files aside too, and those are not the worktree's.
  const named = entries.flatMap((entry): Pick<Restorable, "id" | "at" | "displacedBy">[] => {
    const { at } = entry;
    if (entry.type === "repair") return [{ id: entry.setAside, at }];
    return entry.type === "restore"
      ? [{ id: entry.displaced, at, displacedBy: entry.setAside }]
      : [];
  });
  const listed = named
    .filter(({ id }) => saved.has(id))
    .map((each) => ({
      ...each,
      ...readChanges(project, each.id),
      restoredAt: restoredAt.get(each.id) ?? null,
    }));
  return heldOutFilter(project)(listed.reverse());
}

function readChanges(project: Project, id: string): Pick<Restorable, "changes" | "problem"> {
  try {
    return { changes: describeChanges(readSetAside(project, id)?.changes ?? []) };
  } catch (error) {
    return { changes: [], problem: messageOf(error) };
  }
}
