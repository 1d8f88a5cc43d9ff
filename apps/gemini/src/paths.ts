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
  // An exception, a pathspec's magic, or a choice between paths.
  if (/^[!:]|[\\(]|\{.*\//.test(glob)) return targets(folder, { tree: true, filter: { exclude } });
  const start = /^[^*?[{]*\//.exec(glob)?.[0];
  const end = glob.replace(/^.*\//, "").replace(/^[^{]*[*?\]]/, "*");
  const filter = { exclude, ...(/^\*?[\w.{},-]+$/.test(end) && { include: [end] }) };
  const folders = start ? [join(folder, start), join(".", start), start] : [folder];
  return [...new Set(folders)].flatMap((each) => targets(each, { tree: true, filter }));
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
