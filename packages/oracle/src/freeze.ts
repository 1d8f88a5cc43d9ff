import type { StoredFormat } from "@pawl/state";
import { type FileChange, type FileState, type Files, withUpdates } from "./files/file-state.js";
import type { WorktreeStores } from "./files/restore.js";
import { hashText } from "./files/store.js";

/** What a person has agreed the work is judged by. */
export interface Freeze extends FreezeTerms {
  /** Changes whenever the policy or a frozen file does. */
  readonly digest: string;
  readonly at: string;
  /** The hash of the list of frozen files, which is in the store so that this record stays small. */
  readonly manifest: string;
}

/** The parts of a freeze besides its files. */
export interface FreezeTerms {
  /** The text of each file that policy is read from, by name. */
  readonly sources: Readonly<Record<string, string>>;
  /** Patterns that are protected besides the configured ones, because they define a gate. */
  readonly patterns: readonly string[];
  /** Patterns that count as `test_paths` besides the configured ones, because only tests load them. */
  readonly support?: readonly string[] | undefined;
  /** The clients' settings files, for a guard that shares this freeze and knows no client. */
  readonly clientFiles?: readonly string[] | undefined;
  /** HEAD when the freeze was made. */
  readonly commit?: string | undefined;
  /** The hash of the list of files that differed from `commit`. They are in the store. */
  readonly uncommitted?: string | undefined;
  /** Set in the workspace of a run, whose supervisor has the gates. No person works there. */
  readonly supervised?: boolean | undefined;
  /** Where the source has moved since, by a person's changes or by work that was done. */
  readonly followed?: Followed | undefined;
  /** The hash of the listings of those inline tests that are frozen otherwise than the source has them. */
  readonly inline?: string | undefined;
  /** The code of each entry of `safety.policies`. */
  readonly policies?: readonly PolicyPin[] | undefined;
}

/** Names the one copy of a user's policy that runs. */
export interface PolicyPin {
  /** The file or package, as the config names it. */
  readonly specifier: string;
  /** The hash of its code in the store. */
  readonly digest: string;
  /** A checksum of small code, which spares a hook the loading of node:crypto. */
  readonly check?: string | undefined;
  /** The repository's own files that it was made from. */
  readonly files: readonly string[];
}

/** Stands in for the source and the commit of a freeze, as far as the gates are concerned. */
interface Followed {
  readonly source: Pick<FreezeTerms, "commit" | "uncommitted">;
  /** The latest HEAD that had lost no frozen test. */
  readonly head: string | undefined;
}

const FORMAT: StoredFormat<Freeze> = {
  version: 1,
  isValid: ({ digest, manifest, sources, patterns }) =>
    typeof digest === "string" &&
    typeof manifest === "string" &&
    typeof sources === "object" &&
    Array.isArray(patterns),
  fix: "A person must check the protected files, then run `pawl freeze`.",
};

/** The worktree's freeze, if it has one. */
export function readFreeze({
  dir,
  state,
}: Pick<WorktreeStores, "dir" | "state">): Freeze | undefined {
  return state.read(`${dir}/freeze.json`, FORMAT);
}

/** Replaces the worktree's freeze in one step. The files' content must be in the store. */
export function writeFreeze(site: WorktreeStores, terms: FreezeTerms, files: Files): Freeze {
  const entries = [...files]
    .map(([path, { kind, content, mode }]) => [path, { kind, content, mode }] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const manifest = site.store.addText(JSON.stringify(entries));
  const digest = hashText(
    JSON.stringify([
      terms.sources,
      terms.patterns,
      manifest,
      ...(terms.inline ? [terms.inline] : []),
      ...(terms.policies ?? []).map(({ digest }) => digest),
    ]),
  );
  const freeze: Freeze = { ...terms, digest, manifest, at: new Date().toISOString() };
  site.state.write(`${site.dir}/freeze.json`, FORMAT, freeze);
  return freeze;
}

/** The files that a freeze holds. */
export function readFrozenFiles({ store }: Pick<WorktreeStores, "store">, freeze: Freeze): Files {
  return new Map<string, FileState>(JSON.parse(store.readText(freeze.manifest)));
}

/** The listings of inline tests that a freeze holds apart from its source, by path. */
export function readAmendedListings(
  { store }: Pick<WorktreeStores, "store">,
  { inline }: FreezeTerms,
): Map<string, string> {
  return new Map(inline === undefined ? [] : JSON.parse(store.readText(inline)));
}

/** Takes approved changes into a freeze. */
export function amendFreeze(
  site: WorktreeStores,
  freeze: Freeze,
  changes: readonly FileChange[],
): Freeze {
  const updates = new Map(changes.map(({ path, after }) => [path, after]));
  return writeFreeze(site, freeze, withUpdates(readFrozenFiles(site, freeze), updates));
}
