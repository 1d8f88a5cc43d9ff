import { readFileSync, statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { decodeText, PawlError } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import type { KeyedDraft, Todo } from "@pawl/ledger";
import { openForge } from "@pawl/remote";
import { hasLedger } from "../ledger/location.js";
import { actorOf } from "../ledger/todos.js";
import { withLedger } from "../ledger/with-ledger.js";
import { type RunOverrides, withOverrides } from "../run/overrides.js";
import { draftsOfChecklist, draftsOfIssues } from "./drafts.js";

/** Where tasks come from. Give `file` or `label`. */
export interface ImportOptions extends Pick<RunOverrides, "provider"> {
  /** A Markdown checklist. A relative path starts at the repository's root. */
  readonly file?: string | undefined;
  /** The label of open issues on the repository's forge. */
  readonly label?: string | undefined;
  /** Adds nothing. */
  readonly dryRun?: boolean | undefined;
}

/** What an import added, or would add, and what the ledger had already. Both are in the source's order. */
export interface Imported {
  /** In a dry run they have no id. */
  readonly added: readonly (Pick<Todo, "title" | "body" | "issue"> & {
    readonly id: string | null;
  })[];
  readonly existing: readonly Todo[];
}

/** Adds each task of a source that the ledger has never had: all of them or, on any error, none. */
export async function importTodos(
  site: ConfiguredPlace,
  options: ImportOptions,
): Promise<Imported> {
  const drafts = await readDrafts(site, options);
  if (options.dryRun) return previewImport(site, drafts);
  const all = await withLedger(site, ({ todos }) => todos.addOnce(drafts, actorOf(site)));
  return {
    added: all.flatMap(({ todo, isNew }) => (isNew ? todo : [])),
    existing: all.flatMap(({ todo, isNew }) => (isNew ? [] : todo)),
  };
}

async function previewImport(
  site: ConfiguredPlace,
  drafts: readonly KeyedDraft[],
): Promise<Imported> {
  const known = hasLedger(site)
    ? await withLedger(site, ({ todos }) => Promise.all(drafts.map(todos.findKeyed)))
    : [];
  return {
    added: drafts
      .filter((_, at) => known[at] === undefined)
      .map(({ title, body, issue = null }) => ({ id: null, title, body: body || null, issue })),
    existing: known.filter((todo) => todo !== undefined),
  };
}

async function readDrafts(
  { root, host, config }: ConfiguredPlace,
  { file, label, provider }: ImportOptions,
): Promise<KeyedDraft[]> {
  if (file !== undefined && label === undefined) {
    const path = resolve(root, file);
    const name = relative(root, path);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false)
      throw new PawlError(`There is no file at ${path}. Give the path of a Markdown checklist.`);
    return draftsOfChecklist(decodeText(readFileSync(path), name), name);
  }
  // With no label, a forge lists every issue.
  if (file !== undefined || label === undefined || !/[^\s,]/.test(label))
    throw new PawlError("Give either a checklist's file or `--label NAME`.");
  const site = { root, env: host.env, config: withOverrides(config, { provider }, root) };
  return draftsOfIssues(await openForge(site, "read").listIssues(label.trim()));
}
