import { isAbsolute, normalize, resolve } from "node:path";
import type { Search, Target, TreeFilter } from "@pawl/core";
import type { Payload } from "@pawl/guard";

/** The files that a path may stand for. In a relative one, `..` may go before links are followed. */
export function targets(path: string, rest: Omit<Target, "path"> = {}): Target[] {
  const paths = isAbsolute(path) || !path.includes("..") ? [path] : [path, normalize(path)];
  return [...new Set(paths)].map((each) => ({ ...rest, path: each }));
}

/** What `grep` reads. */
export function searched(input: Payload, cwd: string): Target[] {
  const glob = input.optionalText("glob") ?? "";
  const pattern = input.optionalText("pattern");
  const search = pattern ? { search: searchOf(input, pattern) } : {};
  return foldersOf(input).flatMap((folder) => {
    const filter = filterOf(glob, resolve(cwd, folder) === resolve(cwd));
    return targets(folder, { tree: true, filter, ...search });
  });
}

/** Where `glob` lists names. */
export function listed(input: Payload): Target[] {
  const fixedPart = (input.optionalText("pattern") ?? "").replace(/[^/]*[*?[{].*$/s, "");
  return foldersOf(input).flatMap((folder) =>
    targets(isAbsolute(fixedPart) ? fixedPart : `${folder}/${fixedPart}`, { namesOnly: true }),
  );
}

/** `paths` is one path or a list, and `path` stands in for it. One that does not exist is split at spaces. */
function foldersOf(input: Payload): string[] {
  const given = (name: string): string[] =>
    (Array.isArray(input.values[name])
      ? input.texts(name)
      : [input.optionalText(name) ?? ""]
    ).filter(Boolean);
  const paths = given("paths");
  // An empty `paths` may count as none, or as the whole folder.
  const fallback = [...given("path"), ...(input.values.paths === undefined ? [] : ["."])];
  const all = (paths.length > 0 ? paths : fallback).flatMap((path) => [path, ...path.split(" ")]);
  return all.length > 0 ? [...new Set(all.filter(Boolean))] : ["."];
}

/** The glob goes to ripgrep, for which one with a `/` starts at the working folder. */
function filterOf(glob: string, startsHere: boolean): TreeFilter {
  const isException = glob.startsWith("!");
  const plain = isException ? glob.slice(1) : glob;
  if (plain === "") return {};
  if (startsHere || !plain.includes("/")) return { [isException ? "exclude" : "include"]: [plain] };
  // From another folder only the file's name tells, unless a choice between paths hides it.
  const name = plain.slice(plain.lastIndexOf("/") + 1);
  return isException || name === "" || /[{[\\].*\//.test(plain) ? {} : { include: [name] };
}

function searchOf({ values }: Payload, pattern: string): Search {
  const hasContext = values.multiline || ["-A", "-B", "-C"].some((key) => Number(values[key]) > 0);
  const shows = values.output_mode !== "content" ? "name" : hasContext ? "context" : "lines";
  return { pattern, ignoreCase: Boolean(values["-i"]), shows };
}
