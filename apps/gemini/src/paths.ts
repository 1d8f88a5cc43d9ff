import { join, normalize } from "node:path";
import type { Target } from "@pawl/core";

/**
 * Every file that the client might take a path for. It drops NULs and an `@`, and decodes `%41`:
 * twice over, in an edit.
 */
export function targets(path: string, rest: Omit<Target, "path"> = {}): Target[] {
  const plain = path.replaceAll("\0", "");
  const names = [plain, plain.replace(/^@[\\/]*(?=.)|^file:\/\//, "")];
  const paths = names.flatMap((name) => [name, decoded(name), decoded(decoded(name))]);
  return [...new Set(paths.map(normalize))].map((each) => ({ ...rest, path: each }));
}

/**
 * The files that a glob takes in when a folder is searched: too many, perhaps, but never too few.
 * The client hands it to ripgrep, for which it starts at the project, or to `git grep`, for which
 * it starts at the folder and a `*` can stand for a `/`.
 */
export function matched(glob: string, folder: string, exclude: readonly string[] = []): Target[] {
  // An exception, a pathspec's magic, or an escape.
  if (/^[!:]|\\/.test(glob)) return targets(folder, { tree: true, filter: { exclude } });
  const start = /^[^*?[{(]*\//.exec(glob)?.[0];
  // A choice between folders might spell `..`.
  const mayClimb = /\..*\//.test(glob.slice(start?.length)) && /\.\.|[{(].*\//.test(glob);
  const end = glob.replace(/^.*\//, "").replace(/^[^{]*[*?\]]/, "*");
  // A choice between paths may end in other names too.
  const isNamed = /^\*?[\w.{},-]+$/.test(end) && !/[{(].*\//.test(glob);
  const filter = { exclude, ...(isNamed && { include: [end] }) };
  const folders = start ? [join(folder, start), join(".", start), start] : [folder];
  return [...new Set(mayClimb ? [...folders, folder] : folders)].flatMap((each) =>
    targets(each, { tree: true, filter }),
  );
}

/** As `matched`, for one of the many files to read. There a plain name is that path alone. */
export function listed(glob: string, exclude: readonly string[]): Target[] {
  const isPath = !/[*?[{(\\]|^!/.test(glob);
  return isPath ? targets(glob, { tree: true, filter: { exclude } }) : matched(glob, ".", exclude);
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
