import {
  foldersOf,
  isSameTreeFile,
  LINK_MODE,
  leadsOutOfTree,
  parentOf,
  type Tree,
  type TreeFile,
  textOf,
  treeFileOf,
} from "@pawl/git";
import { isSharedFile, withFrozenParts } from "../definition/shared-files.js";
import { type InlineOverlay, overlayInlineTests } from "../inline/overlay.js";
import type { Oracle } from "../oracle.js";

/** A change in the candidate that the gates do not see. */
export interface Drift {
  readonly path: string;
  /**
   * `changed`, `deleted` and `added` are of frozen paths, and `settings` is of the frozen part of a
   * file such as `package.json`. `shadows` is a new module named after a dependency, and `escapes`
   * a new link that leads out of the repository.
   */
  readonly kind: "changed" | "deleted" | "added" | "settings" | "shadows" | "escapes";
  readonly heldOut: boolean;
}

/** The files that gates run on, held-out ones included. */
export interface Plan {
  readonly files: Tree;
  readonly drift: readonly Drift[];
  /** How the work's own tests differ from the frozen ones. None of it is in `files`. */
  readonly testChanges: readonly TestChange[];
  readonly inline: InlineOverlay;
}

/** A test that the work has edited, added or deleted where it may. */
export interface TestChange {
  readonly path: string;
  readonly frozen: TreeFile | undefined;
  readonly own: TreeFile | undefined;
  /** Set where the tests are inside a source file. The two versions are then their listings. */
  readonly inline?: { readonly home: Tree; readonly overlay: InlineOverlay } | undefined;
}

const plans = new WeakMap<Tree, WeakMap<Oracle, Plan>>();

/**
 * Lays the frozen files over a candidate, and leaves out whatever was added to bend them. It is
 * worked out once for each tree and oracle.
 */
export function planRoom(oracle: Oracle, candidate: Tree): Plan {
  const known = plans.get(candidate) ?? new WeakMap<Oracle, Plan>();
  const plan = known.get(oracle) ?? overlay(oracle, candidate);
  plans.set(candidate, known.set(oracle, plan));
  return plan;
}

function overlay(oracle: Oracle, candidate: Tree): Plan {
  const { frozen, source } = oracle.basis();
  const files = new Map<string, TreeFile>(frozen);
  const drift: Drift[] = [];
  const note = (path: string, kind: Drift["kind"]): void => {
    drift.push({ path, kind, heldOut: oracle.isHeldOut(path) });
  };
  const frozenFolders = foldersOf(frozen.keys());
  const shadows = shadowCheck(source);

  const testChanges: TestChange[] = [];
  const noteTest = (path: string, own: TreeFile | undefined): void => {
    const was = frozen.get(path);
    if (isSameTreeFile(own, was)) return;
    // What the work left alone may still differ, as when the base has moved on or git filters a file.
    const fork = isSameTreeFile(was, source.get(path)) ? oracle.fork?.() : undefined;
    if (fork !== undefined && isSameTreeFile(own, fork.get(path))) return;
    if (own?.mode === LINK_MODE && leadsOutOfTree(path, candidate)) note(path, "escapes");
    else testChanges.push({ path, frozen: was, own });
  };
  const isAppended = (path: string): boolean =>
    oracle.isAppendOnly(path) && !frozen.has(path) && !source.has(path) && !isBelow(path, frozen);

  for (const [path, file] of candidate) {
    const isNew = !isSameTreeFile(file, source.get(path));
    if (oracle.isEditable(path) || (isAppended(path) && !frozenFolders.has(path))) {
      noteTest(path, file);
    } else if (frozen.has(path)) {
      // A person's sealed edit differs from what git has, and is no change since the freeze.
      const hasMoved = isNew || !oracle.isHeldOut(path);
      if (hasMoved && !isSameTreeFile(file, frozen.get(path))) note(path, "changed");
    } else if (oracle.isFrozen(path) || frozenFolders.has(path) || isBelow(path, frozen)) {
      // The freeze passes over some folders, such as fixtures' own packages. They stay as they were.
      const before = frozenFolders.has(path) ? undefined : source.get(path);
      if (before !== undefined) files.set(path, before);
      if (isNew) note(path, before === undefined ? "added" : "changed");
    } else if (!isNew) files.set(path, file);
    else if (file.mode === LINK_MODE && leadsOutOfTree(path, candidate)) note(path, "escapes");
    else if (!source.has(path) && shadows(path)) note(path, "shadows");
    else if (!isSharedFile(path)) files.set(path, file);
    else {
      const current = file.mode === LINK_MODE ? undefined : textOf(file);
      const merged = withFrozenParts(path, textOf(source.get(path)), current ?? "");
      files.set(path, merged === current ? file : treeFileOf(merged));
      if (merged !== current) note(path, "settings");
    }
  }

  for (const path of frozen.keys()) {
    if (!candidate.has(path) && oracle.isEditable(path)) noteTest(path, undefined);
  }
  for (const [path, file] of source) {
    if (candidate.has(path) || oracle.isHeldOut(path) || oracle.isEditable(path)) continue;
    if (frozen.has(path)) note(path, "deleted");
    else if (isSharedFile(path) && !path.includes("/") && !foldersOf(files.keys()).has(path)) {
      files.set(path, file);
      note(path, "deleted");
    }
  }
  const inline = overlayInlineTests(oracle, candidate, files);
  for (const [path, file] of inline.files)
    if (files.has(path) || !candidate.has(path)) files.set(path, file);
  for (const change of inline.changes)
    testChanges.push({ ...change, inline: { home: candidate, overlay: inline } });
  return { files, drift: drift.sort(byPath), testChanges: testChanges.sort(byPath), inline };
}

function byPath(a: { readonly path: string }, b: { readonly path: string }): number {
  return a.path < b.path ? -1 : 1;
}

function isBelow(path: string, files: Tree): boolean {
  const parent = parentOf(path);
  return parent !== "" && (files.has(parent) || isBelow(parent, files));
}

/** Tells new files that an import would find before the installed package of the same name. */
function shadowCheck(source: Tree): (path: string) => boolean {
  let taken: Set<string> | undefined;
  return (path: string): boolean => {
    if (/(^|\/)node_modules(\/|$)/.test(path)) return true;
    const [, home, name] = /^((?:src\/)?(\w+))(?:\.py|\/__init__\.py)$/.exec(path) ?? [];
    if (name === undefined || foldersOf(source.keys()).has(home ?? "")) return false;
    taken ??= pythonDependencies(source);
    return taken.has(name.toLowerCase());
  };
}

function pythonDependencies(source: Tree): Set<string> {
  const listed = [...source.keys()]
    .filter((path) => /^requirements[\w/.-]*\.txt$/.test(path))
    .flatMap((path) => textOf(source.get(path))?.match(/^\w[\w.-]*/gm) ?? []);
  const project = textOf(source.get("pyproject.toml")) ?? "";
  const lists = project.match(/^dependencies\s*=\s*\[(?:"[^"]*"|'[^']*'|[^\]"'])*\]/gm) ?? [];
  const declared = lists.flatMap((list) => list.match(/(?<=[[,\n]\s*["'])\w[\w.-]*/g) ?? []);
  return new Set([...listed, ...declared].map((name) => name.toLowerCase().replace(/[.-]/g, "_")));
}
