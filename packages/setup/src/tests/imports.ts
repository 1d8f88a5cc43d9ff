import { posix } from "node:path";
import { readPackageJson } from "../package-json.js";
import type { SourceFiles } from "../source-files.js";
import { JAVASCRIPT } from "./names.js";

/** Which of a repository's files load which. It goes by their text, and may miss a computed name. */
export interface ImportGraph {
  /** The files that a `package.json` offers to its users. */
  readonly entryPoints: readonly string[];
  importsOf(path: string): readonly string[];
}

const JS_IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
const PYTHON_IMPORT =
  /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^)]*|.*)|import[ \t]+(.+))/gm;
const RUST_MODULE = /((?:#\[[^\]\n]*\]\s*){0,8})(?:pub(?:\([^)\n]*\))?\s+)?\bmod\s+(\w+)\s*;/g;
const MODULE_ENDING = /(\/(index|__init__|mod))?\.([cm]?[jt]sx?|vue|svelte|json|py|rs)$/;

/** Follows imports in JavaScript, TypeScript, Python, Go and Rust. */
export function importGraph(files: SourceFiles): ImportGraph {
  const modules = new Map<string, string[]>();
  for (const path of files.paths.filter((each) => !each.endsWith("_test.go"))) {
    const name = path.endsWith(".go") ? `${posix.dirname(path)}/*.go` : moduleOf(path);
    if (name !== path) modules.set(name, [...(modules.get(name) ?? []), path]);
  }
  const filesOf = (name: string): string[] => modules.get(moduleOf(name)) ?? [];
  const named = (name: string): string[] =>
    files.paths.filter((path) => posix.basename(path) === name);
  const goModules = named("go.mod").map((path) => ({
    name: /^module\s+"?([^\s"]+)/m.exec(files.read(path))?.[1],
    folder: posix.dirname(path),
  }));

  const namesIn = (path: string): string[] => {
    if (JAVASCRIPT.test(path)) return javascriptImports(path, files.read(path));
    if (path.endsWith(".py")) return pythonImports(path, files.read(path));
    if (path.endsWith(".rs")) return rustModules(path, files.read(path));
    if (!path.endsWith(".go")) return [];
    const quoted = [...files.read(path).matchAll(/^(?:import)?\s*[\w.]*\s*"([^"\n]+)"/gm)];
    return quoted.flatMap(([, imported = ""]) =>
      goModules
        .filter(({ name }) => imported.startsWith(`${name}/`))
        .map(({ name = "", folder }) => posix.join(folder, imported.slice(name.length), "*.go")),
    );
  };
  return {
    entryPoints: named("package.json")
      .flatMap((path) => readPackageJson(files, path)?.entryPoints ?? [])
      .flatMap((entry) => [entry, entry.replace(/(^|\/)(dist|lib|build|out)\//, "$1src/")])
      .flatMap(filesOf),
    importsOf: (path) => namesIn(path).flatMap(filesOf),
  };
}

function moduleOf(path: string): string {
  return path.replace(MODULE_ENDING, "");
}

function javascriptImports(path: string, text: string): string[] {
  return [...text.matchAll(JS_IMPORT)].flatMap(([, name = ""]) => {
    if (name.startsWith(".")) return [posix.join(posix.dirname(path), name).replace(/\/$/, "")];
    const aliased = /^(?:[@~]\/|#\/?|(?=src\/))(.+)/.exec(name)?.[1];
    return aliased === undefined ? [] : fromAnyRoot(path, aliased);
  });
}

function pythonImports(path: string, text: string): string[] {
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, members = "", plain = ""]) => {
    const listed = (members + plain).split(",").flatMap((each) => /[\w.]+/.exec(each) ?? []);
    const dots = /^\.*/.exec(from ?? "")?.[0].length ?? 0;
    const start = (from ?? "").slice(dots);
    return ["", ...listed]
      .map((name) => posix.join(...start.split("."), ...name.split(".")))
      .flatMap((name) =>
        dots > 0
          ? posix.join(posix.dirname(path), "../".repeat(dots - 1), name)
          : fromAnyRoot(path, name),
      );
  });
}

function rustModules(path: string, text: string): string[] {
  const folder = /(^|\/)(lib|main|mod)\.rs$/.test(path) ? posix.dirname(path) : moduleOf(path);
  return [...text.matchAll(RUST_MODULE)]
    .filter(([, attributes = ""]) => !/\bcfg\(.*\btest\b/.test(attributes))
    .map(([, , name = ""]) => posix.join(folder, name));
}

/** A name that is not relative starts at some folder above its importer, or at that folder's `src`. */
function fromAnyRoot(importer: string, name: string): string[] {
  const folders = importer.split("/");
  return folders.flatMap((_, depth) =>
    ["", "src"].map((source) => posix.join(...folders.slice(0, depth), source, name)),
  );
}
