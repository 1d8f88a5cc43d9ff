import * as fs from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import type { Place } from "@pawl/guard";
import { readStored, type StoredFormat, saveFile, writeStored } from "@pawl/state";
import * as z from "zod";

/** How a patch came about. It is shown to a person, and decides nothing. */
export interface PatchOrigin {
  readonly command: string;
  readonly base: string;
  /** Such as "exited with code 0". */
  readonly ending: string;
  readonly appliedAt?: string;
}

/** A saved patch. One that another tool saved has no origin. */
export interface SavedPatch {
  readonly id: string;
  /** From the repository's root. */
  readonly file: string;
  readonly bytes: number;
  readonly savedAt: string;
  readonly origin?: PatchOrigin | undefined;
}

/** Where loop-sandbox keeps its patches, so that scripts written for it find them. */
export const PATCH_FOLDER = ".loop-sandbox/patches";

const MAX_PATCH_BYTES = 256 * 1024 * 1024;

const ORIGIN: StoredFormat<PatchOrigin> = {
  version: 1,
  schema: z.object({
    command: z.string(),
    base: z.string(),
    ending: z.string(),
    appliedAt: z.string().optional(),
  }),
  fix: "Delete it: the patch beside it is not affected.",
};

/** Makes a folder in the checkout that git does not see, and gives its path. */
export function ignoredFolder(root: string, folder: string): string {
  fs.mkdirSync(join(root, folder), { recursive: true });
  const rules = join(root, folder, ".gitignore");
  if (!fs.existsSync(rules)) saveFile(rules, "*\n");
  return join(root, folder);
}

/** Saves a patch, and gives its path from the root. */
export function savePatch(
  root: string,
  id: string,
  patch: Uint8Array,
  origin: PatchOrigin,
): string {
  if (patch.length > MAX_PATCH_BYTES) throw new PawlError("the changes are over 256 MiB");
  saveFile(join(ignoredFolder(root, PATCH_FOLDER), `${id}.patch`), patch, { mode: 0o600 });
  noteOrigin(root, id, origin);
  return `${PATCH_FOLDER}/${id}.patch`;
}

/** Records how a patch came about. */
export function noteOrigin(root: string, id: string, origin: PatchOrigin): void {
  writeStored(join(root, PATCH_FOLDER, `${id}.json`), ORIGIN, origin);
}

/** Removes a patch, if there is one. */
export function removePatch(root: string, id: string): void {
  for (const end of ["patch", "json"])
    fs.rmSync(join(root, PATCH_FOLDER, `${id}.${end}`), { force: true });
}

/** The saved patches, the oldest first. */
export function listPatches({ root }: Pick<Place, "root">): SavedPatch[] {
  return savedIds(root)
    .map((id) => describe(root, id))
    .sort((a, b) => a.savedAt.localeCompare(b.savedAt));
}

/** The patch that a name picks: its id, its path, or the start of its id or hex digits. */
export function readPatch(root: string, name: string): SavedPatch & { readonly patch: Buffer } {
  const ids = savedIds(root);
  const wanted = name.replace(/^.*\/|\.patch$/g, "");
  const starts = (id: string): boolean =>
    id.startsWith(wanted) || id.startsWith(`sandbox-${wanted}`);
  const [id, ...more] = ids.includes(wanted) ? [wanted] : ids.filter(starts);
  if (id === undefined || wanted === "" || more.length > 0) {
    const problem = more.length > 0 ? "More than one patch goes" : "No patch goes";
    throw new PawlError(`${problem} by ${JSON.stringify(name)}. \`pawl sandbox list\` shows them.`);
  }
  const saved = describe(root, id);
  if (saved.bytes > MAX_PATCH_BYTES)
    throw new PawlError(`${saved.file} is over 256 MiB. Split it.`);
  return { ...saved, patch: fs.readFileSync(join(root, saved.file)) };
}

// A link is no patch: through one, `review` would show whatever it points at.
function savedIds(root: string): string[] {
  if (!fs.existsSync(join(root, PATCH_FOLDER))) return [];
  return fs
    .readdirSync(join(root, PATCH_FOLDER), { withFileTypes: true })
    .flatMap((entry) => (entry.isFile() && /^([\w.-]+)\.patch$/.exec(entry.name)?.[1]) || []);
}

function describe(root: string, id: string): SavedPatch {
  const file = `${PATCH_FOLDER}/${id}.patch`;
  const { size, mtime } = fs.statSync(join(root, file));
  const origin = readStored(join(root, PATCH_FOLDER, `${id}.json`), ORIGIN);
  return { id, file, bytes: size, savedAt: mtime.toISOString(), origin };
}
