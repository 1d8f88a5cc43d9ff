import type { StoredFormat } from "@pawl/state";
import * as z from "zod";
import { SET_ASIDE_VERSION, type SetAside, type WorktreeStores } from "./restore.js";

const FILE_STATE = z.object({
  kind: z.enum(["file", "link", "other"]),
  content: z.string(),
  mode: z.number(),
});

const FORMAT: StoredFormat<SetAside> = {
  version: SET_ASIDE_VERSION,
  schema: z.object({
    id: z.string(),
    at: z.string(),
    folder: z.string(),
    unreviewed: z.boolean().optional(),
    changes: z.array(
      z.object({ path: z.string(), before: FILE_STATE.optional(), after: FILE_STATE.optional() }),
    ),
  }),
  fix: "The files that were set aside are still in the folder beside it.",
};

/** The ids of all that was set aside in this worktree. */
export function listSetAside({ dir, state }: WorktreeStores): string[] {
  return state.list(`${dir}/set-aside`);
}

/** One record of changes that were set aside. */
export function readSetAside({ dir, state }: WorktreeStores, id: string): SetAside | undefined {
  return state.read(`${dir}/set-aside/${id}/changes.json`, FORMAT);
}
