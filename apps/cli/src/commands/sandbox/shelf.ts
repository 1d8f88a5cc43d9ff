import * as fs from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import type { StoredFormat } from "@pawl/oracle";
import { readStored, writeAtomically, writeStored } from "@pawl/oracle/internal";

/** How a patch came about. It is shown to a person, and decides nothing. */
export interface Origin {
  readonly command: string;
  readonly base: string;
  /** Such as "exited with code 0". */
  readonly ending: string;
  readonly appliedAt?: string;
}

/** A saved patch. One that another tool saved has no origin. */
export interface Shelved {
  readonly id: string;
  /** From the repository's root. */
  readonly file: string;
  readonly bytes: number;
  readonly savedAt: string;
  readonly origin?: Origin | undefined;
}

/** Where loop-sandbox keeps its patches, so that scripts written for it find them. */
export const SHELF = ".loop-sandbox/patches";

const MAX_PATCH_BYTES = 256 * 1024 * 1024;

const ORIGIN: StoredFormat<Origin> = {
  version: 1,
  isValid: ({ command, base, ending }) =>
    [command, base, ending].every((v) => typeof v === "string"),
  fix: "Delete it: the patch beside it is not affected.",
};

/** Makes a folder in the checkout that git does not see, and gives its path. */
export function ignoredFolder(root: string, folder: string): string {
  fs.mkdirSync(join(root, folder), { recursive: true });
  const rules = join(root, folder, ".gitignore");
  if (!fs.existsSync(rules)) fs.writeFileSync(rules, "*\n");
  return join(root, folder);
}

/** Saves a patch, and gives its path from the root. */
export function shelve(root: string, id: string, patch: Uint8Array, origin: Origin): string {
  if (patch.length > MAX_PATCH_BYTES) throw new PawlError("the changes are over 256 MiB");
  writeAtomically(join(ignoredFolder(root, SHELF), `${id}.patch`), patch);
  noteOrigin(root, id, origin);
  return `${SHELF}/${id}.patch`;
}

/** Records how a patch came about. */
export function noteOrigin(root: string, id: string, origin: Origin): void {
  writeStored(join(root, SHELF, `${id}.json`), ORIGIN, origin);
}

/** Removes a patch, if there is one. */
export function unshelve(root: string, id: string): void {
  for (const end of ["patch", "json"])
    fs.rmSync(join(root, SHELF, `${id}.${end}`), { force: true });
}

/** The saved patches, the oldest first. */
export function listShelved(root: string): Shelved[] {
  return idsOnShelf(root)
    .map((id) => describe(root, id))
    .sort((a, b) => a.savedAt.localeCompare(b.savedAt));
}

/** The patch that a name picks: its id, its path, or the start of its id or hex digits. */
export function takeFromShelf(root: string, name: string): Shelved & { readonly patch: Buffer } {
  const ids = idsOnShelf(root);
  const wanted = name.replace(/^.*\/|\.patch$/g, "");
  const starts = (id: string): boolean =>
    id.startsWith(wanted) || id.startsWith(`sandbox-${wanted}`);
  const [id, ...more] = ids.includes(wanted) ? [wanted] : ids.filter(starts);
  if (id === undefined || wanted === "" || more.length > 0) {
    const problem = more.length > 0 ? "More than one patch goes" : "No patch goes";
    throw new PawlError(`${problem} by ${JSON.stringify(name)}. \`pawl sandbox list\` shows them.`);
  }
  const shelved = describe(root, id);
  if (shelved.bytes > MAX_PATCH_BYTES)
    throw new PawlError(`${shelved.file} is over 256 MiB. Split it.`);
  return { ...shelved, patch: fs.readFileSync(join(root, shelved.file)) };
}

// A link is no patch: through one, `review` would show whatever it points at.
function idsOnShelf(root: string): string[] {
  if (!fs.existsSync(join(root, SHELF))) return [];
  return fs
    .readdirSync(join(root, SHELF), { withFileTypes: true })
    .flatMap((entry) => (entry.isFile() && /^([\w.-]+)\.patch$/.exec(entry.name)?.[1]) || []);
}

function describe(root: string, id: string): Shelved {
  const file = `${SHELF}/${id}.patch`;
  const { size, mtime } = fs.statSync(join(root, file));
  const origin = readStored(join(root, SHELF, `${id}.json`), ORIGIN);
  return { id, file, bytes: size, savedAt: mtime.toISOString(), origin };
}
