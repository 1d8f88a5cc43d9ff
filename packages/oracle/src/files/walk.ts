import { existsSync } from "node:fs";
import { pathSet } from "@pawl/core";
import { isToolCache, readTextIfAny } from "@pawl/git";
import { encodeNames, type FolderEntry, hasCode, readFolder, statIfAny } from "@pawl/state";
import ignore, { type Ignore } from "ignore";
import { locate } from "./file-state.js";

/** Which files of a repository are looked at. */
export interface Scope {
  /** Whether this file counts. */
  readonly includes: (path: string) => boolean;
  /** Whether this folder, given with a final `/`, is entered even when git ignores it. */
  readonly covers: (folder: string) => boolean;
  /** Paths that are reached even when a folder above them is ignored. */
  readonly bases: readonly string[];
  /** Absolute files and folders beyond the root, such as git's hooks. All of each counts. */
  readonly outside?: readonly string[];
  /**
   * A file among those that the caller itself adds and removes all the time. A snapshot leaves it
   * out while it has this text, so that its coming and going is no change.
   */
  readonly transient?: { readonly path: string; readonly text: string };
}

/** How much of a folder is looked at. `passage` is an ignored folder on the way to a base. */
export type Reach = "open" | "passage" | "none";

/** Decides what a walk sees, one folder at a time. */
export class Walker {
  readonly #rules = new Map<string, Ignore | undefined>();

  constructor(
    private readonly root: string,
    private readonly scope: Scope,
  ) {}

  /** The entries of a folder, each with its path. The root is `""`. */
  list(folder: string): [path: string, entry: FolderEntry][] {
    const prefix = folder === "" ? "" : `${folder}/`;
    try {
      const entries = readFolder(locate(this.root, folder));
      return entries.map((entry) => [prefix + entry.name, entry]);
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "ENAMETOOLONG")) return [];
      throw error;
    }
  }

  /** Whether a file counts, given the reach of its folder. */
  counts(path: string, parent: Reach): boolean {
    // Git never runs the samples that it puts among the hooks.
    if (path.startsWith("/")) return !/\/hooks\/[\w-]+\.sample$/.test(path);
    if (parent === "passage" && !this.scope.bases.includes(path)) return false;
    return this.scope.includes(path) && !isToolCache(path);
  }

  /** The reach of a folder, given that of its parent. */
  reach(folder: string, parent: Reach): Reach {
    if (folder.startsWith("/")) return "open";
    if (/(^|\/)\.git$/.test(folder) || isToolCache(folder)) return "none";
    if (this.scope.bases.includes(folder) || this.scope.covers(`${folder}/`)) return "open";
    if (parent === "open" && !this.#isForeign(folder) && !this.#isIgnored(folder)) return "open";
    return this.scope.bases.some((base) => base.startsWith(`${folder}/`)) ? "passage" : "none";
  }

  /** Installed dependencies and other repositories, whether or not git ignores them. */
  #isForeign(folder: string): boolean {
    if (/(^|\/)node_modules$/.test(folder)) return true;
    return [".git", "pyvenv.cfg"].some((mark) =>
      existsSync(encodeNames(`${this.root}/${folder}/${mark}`)),
    );
  }

  #isIgnored(folder: string): boolean {
    const parts = folder.split("/");
    // The nearest `.gitignore` with an opinion decides.
    for (let depth = parts.length - 1; depth >= 0; depth--) {
      const rules = this.#rulesIn(parts.slice(0, depth).join("/"));
      const result = rules?.test(`${parts.slice(depth).join("/")}/`);
      if (result?.ignored || result?.unignored) return result.ignored;
    }
    return false;
  }

  #rulesIn(folder: string): Ignore | undefined {
    if (!this.#rules.has(folder)) {
      const files = folder === "" ? [".git/info/exclude", ".gitignore"] : [`${folder}/.gitignore`];
      const text = files.map((file) => readTextIfAny(`${this.root}/${file}`) ?? "").join("\n");
      const options = { ignorecase: false, allowRelativePaths: true };
      this.#rules.set(folder, text.trim() === "" ? undefined : ignore(options).add(text));
    }
    return this.#rules.get(folder);
  }
}

/** Lists the files in scope at or below a folder, without reading them. */
export function listFiles(root: string, scope: Scope, below = ""): string[] {
  const walker = new Walker(root, scope);
  const found: string[] = [];
  const visit = (folder: string, reach: Reach): void => {
    for (const [path, entry] of reach === "none" ? [] : walker.list(folder)) {
      if (!entry.isDirectory()) {
        if (walker.counts(path, reach)) found.push(path);
      } else if (
        `${below}/`.startsWith(`${path}/`) ||
        below === "" ||
        path.startsWith(`${below}/`)
      ) {
        visit(path, walker.reach(path, reach));
      }
    }
  };
  visit("", "open");
  return found.filter((path) => below === "" || path.startsWith(`${below}/`)).sort();
}

/** The files in a worktree that patterns name, ignored or not. */
export function filesMatching(root: string, patterns: readonly string[]): string[] {
  if (patterns.length === 0) return [];
  const { has, bases } = pathSet(patterns);
  const isAnchored = patterns.every((pattern) => /^!|^[^*?{[(]*(\/|$)/.test(pattern));
  if (isAnchored && !bases.some((base) => statIfAny(locate(root, base)))) return [];
  return listFiles(root, { includes: has, covers: has, bases });
}
