import { existsSync } from "node:fs";
import { encodeNames } from "@pawl/state";
import { runGit, splitEntries } from "./run.js";

/** A file on disk whose content no commit that is checked out has. */
export interface UncommittedFile {
  /** Relative to the root. An ignored folder is one entry, and ends with a slash. */
  readonly path: string;
  readonly state: "changed" | "untracked" | "ignored";
}

/** Narrows or widens a listing of uncommitted files. */
export interface UncommittedOptions {
  /** Only these files and folders, relative to the root. */
  readonly within?: readonly string[] | undefined;
  readonly ignored?: boolean;
}

/**
 * The uncommitted files of a worktree, and of the repositories inside it, as `git status` sees
 * them. Installed packages are left out, even where nothing ignores them.
 */
export function readUncommitted(
  root: string,
  { within = ["."], ignored = false }: UncommittedOptions = {},
): UncommittedFile[] {
  const options = ["--porcelain", "-z", "--untracked-files=all", "--no-renames"];
  const args = [
    "status",
    ...options,
    "--ignore-submodules=none",
    ...(ignored ? ["--ignored=matching"] : []),
    "--",
    ...within.map((path) => `:(literal)${path || "."}`),
    ":(exclude,glob)**/node_modules/**",
  ];
  const files = splitEntries(runGit(args, root)).flatMap((entry): UncommittedFile[] => {
    const [letters, path] = [entry.slice(0, 2), entry.slice(3)];
    if (letters === "!!") return [{ path, state: "ignored" }];
    if (letters === "D " || letters === "DD" || (letters[1] === "D" && letters[0] !== "U"))
      return [];
    const folder = path.replace(/\/$/, "");
    if (!existsSync(encodeNames(`${root}/${folder}/.git`))) {
      return [{ path, state: letters === "??" ? "untracked" : "changed" }];
    }
    return readUncommitted(`${root}/${folder}`, { ignored }).map((inner) => ({
      ...inner,
      path: `${folder}/${inner.path}`,
    }));
  });
  const environments = files
    .filter(({ path, state }) => state === "untracked" && path.endsWith("/pyvenv.cfg"))
    .map(({ path }) => path.slice(0, -"pyvenv.cfg".length));
  return files.filter(({ path }) => !environments.some((folder) => path.startsWith(folder)));
}
