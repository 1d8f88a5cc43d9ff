import { existsSync, readdirSync, statSync } from "node:fs";
import { PawlError } from "@pawl/core";
import { queryGit, readTextIfAny, splitEntries } from "@pawl/git";
import { findProgram } from "@pawl/sandbox";
import { encodeNames } from "@pawl/state";

/** A folder's files, as the detection of tests and test commands sees them. */
export interface SourceFiles {
  /** The files that git does not ignore, relative to the folder. */
  readonly paths: readonly string[];
  /** False for a view of a subfolder. */
  readonly isRoot: boolean;
  has(path: string): boolean;
  /** The text, with no BOM and with LF line ends. It is empty for a missing or a huge file. */
  read(path: string): string;
  isExecutable(path: string): boolean;
  /** The names of the Python virtualenvs in the folder, which git usually ignores. */
  virtualenvs(): string[];
  /** Whether Go's dependencies are kept in `vendor`. */
  isVendored(): boolean;
  /** Whether a program is on `PATH`. */
  hasProgram(name: string): boolean;
  /** The same view of a subfolder. */
  within(folder: string): SourceFiles;
}

// Lockfiles fit in this. What is larger says nothing of how a project is laid out.
const MAX_BYTES = 8 * 1024 * 1024;
const FOREIGN = /(^|\/)(node_modules|site-packages|vendor|third_party|\.yarn)\//;

/** The files that a clean room would get, less other people's code that is kept among them. */
export function readSourceFiles(root: string): SourceFiles {
  const listed = queryGit(["ls-files", "-z", "--cached", "--others", "--exclude-standard"], root);
  if (listed === undefined)
    throw new PawlError(`git cannot list the files in ${root}. Try \`git status\`.`);
  const paths = [...new Set(splitEntries(listed))].filter(
    (path) => !FOREIGN.test(path) && existsSync(encodeNames(`${root}/${path}`)),
  );
  return viewOf(root, paths.sort());
}

function viewOf(root: string, paths: readonly string[]): SourceFiles {
  const listed = new Set(paths);
  return {
    paths,
    isRoot: true,
    has: (path) => listed.has(path),
    read: (path) => (listed.has(path) ? readPlainText(`${root}/${path}`) : ""),
    isExecutable: (path) =>
      ((statSync(`${root}/${path}`, { throwIfNoEntry: false })?.mode ?? 0) & 0o100) !== 0,
    virtualenvs: () => readdirSync(root).filter((name) => existsSync(`${root}/${name}/pyvenv.cfg`)),
    isVendored: () => existsSync(`${root}/vendor/modules.txt`),
    hasProgram: (name) => findProgram(name, process.env) !== undefined,
    within: (folder) => ({ ...viewOf(`${root}/${folder}`, below(folder, paths)), isRoot: false }),
  };
}

/** The paths under a folder, relative to it. */
export function below(folder: string, paths: readonly string[]): string[] {
  return paths
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1));
}

function readPlainText(file: string): string {
  try {
    if (statSync(file).size > MAX_BYTES) return "";
    return (readTextIfAny(file) ?? "").replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  } catch {
    // A broken link or a file that may not be read holds no clue.
    return "";
  }
}
