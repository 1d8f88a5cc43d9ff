import { posix } from "node:path";
import { JAVASCRIPT } from "./names.js";
import { type Loads, readLoads } from "./read-loads.js";

/** A project's files. */
export interface ProjectFiles {
  readonly paths: readonly string[];
  read(path: string): string;
  /** Stands in for `readLoads`, where its results are kept. */
  loadsOf?(path: string): Loads;
}

/** Which of a project's files load which. It goes by their text, and may miss a computed name. */
export interface LoadGraph {
  /** The files that a `package.json` offers to its users. */
  readonly entryPoints: readonly string[];
  loadsOf(path: string): Loads;
  /** The files that a file imports, or that it would with these names. */
  importsOf(path: string, modules?: readonly string[]): readonly string[];
  /** The files that a string in some file may name. A folder stands for all that is in it. */
  filesNamed(importer: string, name: string): readonly string[];
}

const MODULE_ENDING = /(\/(index|__init__|mod))?\.([cm]?[jt]sx?|vue|svelte|json|py|rs)$/;

/** Follows imports and paths in JavaScript, TypeScript, Python, Go and Rust. */
export function loadGraph(files: ProjectFiles): LoadGraph {
  const modules = new Map<string, string[]>();
  const contents = new Map<string, string[]>();
  const add = (to: Map<string, string[]>, key: string, path: string): void => {
    if (!to.get(key)?.push(path)) to.set(key, [path]);
  };
  for (const path of files.paths) {
    const name = path.endsWith(".go") ? `${posix.dirname(path)}/*.go` : moduleOf(path);
    if (!path.endsWith("_test.go")) add(modules, name, path);
    for (let part = path; part !== "."; part = posix.dirname(part)) add(contents, part, path);
  }
  const filesOf = (name: string): string[] => modules.get(moduleOf(name)) ?? [];
  const named = (name: string): string[] =>
    files.paths.filter((path) => posix.basename(path) === name);
  const goModules = named("go.mod").map((path) => ({
    name: /^module\s+"?([^\s"]+)/m.exec(files.read(path))?.[1],
    folder: posix.dirname(path),
  }));

  const loads = new Map<string, Loads>();
  const loadsOf = (path: string): Loads => {
    const found = loads.get(path) ?? files.loadsOf?.(path) ?? readLoads(path, files.read(path));
    loads.set(path, found);
    return found;
  };
  const placesOf = (path: string, name: string): string[] => {
    if (JAVASCRIPT.test(path)) return javascriptPlaces(path, name);
    if (path.endsWith(".py")) return pythonPlaces(path, name);
    if (path.endsWith(".rs")) return [rustPlace(path, name)];
    return goModules
      .filter((module) => `${name}/`.startsWith(`${module.name}/`))
      .map((module) => posix.join(module.folder, name.slice(module.name?.length), "*.go"));
  };
  return {
    entryPoints: named("package.json")
      .flatMap((path) => entryPointsOf(path, files.read(path)))
      .flatMap((entry) => [entry, entry.replace(/(^|\/)(dist|lib|build|out)\//, "$1src/")])
      .flatMap(filesOf),
    loadsOf,
    importsOf: (path, names = loadsOf(path).modules) =>
      names.flatMap((name) => placesOf(path, name)).flatMap(filesOf),
    filesNamed(importer, name) {
      // What stands before the first plain part is the way to some folder above the file.
      const plain = name.replace(/^[*/]+(?=[^*.])/, "");
      const [, folder = plain, ending = ""] = /^(.*?)\/?[^/*]*\*.*?(\.\w+)?$/.exec(plain) ?? [];
      const tail = posix.normalize(folder).replace(/^(\.\.\/)+|\/$/g, "");
      const places = [posix.join(posix.dirname(importer), tail), ...fromAnyRoot(importer, tail)];
      return (/^\.*$/.test(tail) ? [] : [...new Set(places)])
        .flatMap((place) => contents.get(place) ?? [])
        .filter((path) => path.endsWith(ending));
    },
  };
}

/** The files that some files load, directly or not, and those files themselves. */
export function reach(
  roots: readonly string[],
  next: (path: string) => readonly string[],
): Set<string> {
  const reached = new Set(roots);
  for (const path of reached) for (const each of next(path)) reached.add(each);
  return reached;
}

function moduleOf(path: string): string {
  return path.replace(MODULE_ENDING, "");
}

function entryPointsOf(manifest: string, text: string): string[] {
  const stringsIn = (value: unknown): string[] =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
  try {
    const { main = "index.js", module, bin, exports } = JSON.parse(text);
    return stringsIn([main, module, bin, exports]).map((entry) =>
      posix.join(posix.dirname(manifest), entry),
    );
  } catch {
    return [];
  }
}

function javascriptPlaces(path: string, name: string): string[] {
  if (name.startsWith(".")) return [posix.join(posix.dirname(path), name).replace(/\/$/, "")];
  const aliased = /^(?:[@~]\/|#\/?|(?=src\/))(.+)/.exec(name)?.[1];
  if (aliased !== undefined) return fromAnyRoot(path, aliased);
  // A project's own alias for its helpers, such as `test-utils` or `@fixtures/orders`.
  return /^[@~]?_*(test|fixture|mock)/.test(name)
    ? fromAnyRoot(path, name.replace(/^[@~]/, ""))
    : [];
}

function pythonPlaces(path: string, name: string): string[] {
  const dots = /^\.*/.exec(name)?.[0].length ?? 0;
  const parts = name.slice(dots).split(".");
  // Importing a module runs each package on the way to it.
  return parts
    .map((_, depth) => posix.join(...parts.slice(0, depth + 1)))
    .flatMap((module) =>
      dots > 0
        ? posix.join(posix.dirname(path), "../".repeat(dots - 1), module)
        : fromAnyRoot(path, module),
    );
}

function rustPlace(path: string, name: string): string {
  const isRoot = /(^|\/)((lib|main|mod)|tests\/\w+)\.rs$/.test(path);
  return posix.join(isRoot ? posix.dirname(path) : moduleOf(path), name);
}

/** A name that is not relative starts at some folder above its importer, or at that folder's `src`. */
function fromAnyRoot(importer: string, name: string): string[] {
  const folders = importer.split("/");
  return folders.flatMap((_, depth) =>
    ["", "src"].map((source) => posix.join(...folders.slice(0, depth), source, name)),
  );
}
