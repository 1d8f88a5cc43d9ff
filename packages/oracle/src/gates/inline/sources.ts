import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { languageOf } from "@pawl/core";
import { contentsOf, parentOf, type Tree, type TreeFile } from "@pawl/git";
import { type FileRole, findInlineTests, type SourceText } from "@pawl/source";
import type { Oracle } from "../oracle.js";
import { configuredGates } from "../settings.js";
import { doctestsOf } from "./doctests.js";

/** A source file's text, with the encoding that gives its bytes back. */
export interface DecodedSource extends SourceText {
  readonly encoding: "utf8" | "latin1";
}

const HOLDER = /\.(rs|py|[cm]?[jt]sx?|md|rst|txt|doctest)$/;
const INSTALLED = /(^|\/)(node_modules|site-packages)\/|^vendor\//;
const INCLUDE =
  /(?:\bdoc\s*=\s*include_str|\bdoctest)!\s*\(\s*(concat!\s*\([^)]*\)\s*,\s*)?"([^"]+)"/g;
const MAY_DECLARE =
  /\btest\b[^;{}]{0,300}\bmod\s+\w+\s*;|\bmod\s+tests\s*;|^[ \t]+(pub\S* )?mod\s+\w+\s*;/m;
// A larger file is generated, or data.
const MAX_BYTES = 2 * 1024 * 1024;
const MAX_REMEMBERED = 20_000;

const includes = new Map<string, readonly string[]>();
const declarations = new Map<string, readonly string[]>();

/** Whether a path is of source that could have tests inside it. A frozen file is frozen whole. */
export function mayHoldTests(oracle: Oracle, path: string): boolean {
  if (!HOLDER.test(path) || INSTALLED.test(path) || oracle.isFrozen(path)) return false;
  return configuredGates(oracle.settings).length > 0;
}

/** Reads some files of a tree, each with what the rest of the tree and the gates make of it. */
export function readSources(
  oracle: Oracle,
  tree: Tree,
  paths: Iterable<string>,
): Map<string, DecodedSource> {
  const sources = new Map<string, DecodedSource>();
  for (const [path, , bytes] of contentsOf(plainFiles(tree, paths))) {
    if (bytes.length > MAX_BYTES) continue;
    const encoding = isUtf8(bytes) ? "utf8" : "latin1";
    const text = bytes.toString(encoding);
    sources.set(path, { text, encoding, role: roleOf(oracle, tree, path, text) });
  }
  return sources;
}

/** The Markdown files that these Rust files take into their docs. */
export function includedBy(tree: Tree, paths: Iterable<string>): string[] {
  const files = plainFiles(tree, paths).filter(([path]) => path.endsWith(".rs"));
  if (includes.size > MAX_REMEMBERED) includes.clear();
  for (const [path, { id }, bytes] of contentsOf(
    files.filter(([path, { id }]) => !includes.has(path + id)),
  )) {
    const found = [...bytes.toString().matchAll(INCLUDE)].map(([, inPackage, name = ""]) =>
      posix.join(inPackage ? path.replace(/(^|\/)src\/.*/, "") || "." : parentOf(path), name),
    );
    includes.set(path + id, found);
  }
  return files.flatMap(([path, { id }]) => includes.get(path + id) ?? []);
}

function roleOf(oracle: Oracle, tree: Tree, path: string, text: string): FileRole {
  const doctests = doctestsOf(oracle);
  const language = languageOf(path);
  if (language === "javascript") return {};
  if (language === "rust") {
    const isTestModule = isOnlyForTests(tree, path);
    return { isTestModule, doctests: doctests.inRust(path, tree) ? "rust" : "none" };
  }
  const isIncluder = (each: string): boolean =>
    includedBy(tree, [each]).includes(path) && doctests.inRust(each, tree);
  if (path.endsWith(".md") && includedBy(tree, tree.keys()).includes(path))
    return { doctests: [...tree.keys()].some(isIncluder) ? "rust" : "none" };
  return { doctests: doctests.inPython(path, text) ? "python" : "none" };
}

/** Whether a file is a module that `#[cfg(test)] mod name;` declares, or lies within one. */
function isOnlyForTests(tree: Tree, path: string): boolean {
  const module = path.replace(/(\/mod)?\.rs$/, "");
  for (let folder = parentOf(module); ; folder = parentOf(folder)) {
    const inFolder = ["mod", "lib", "main"].map((name) => posix.join(folder, `${name}.rs`));
    const siblings =
      folder === parentOf(module)
        ? [...tree.keys()].filter(
            (each) => each.endsWith(".rs") && parentOf(each) === parentOf(path),
          )
        : [];
    const declared = declaredBy(tree, new Set([`${folder}.rs`, ...inFolder, ...siblings]));
    if (declared.some((each) => module === each || module.startsWith(`${each}/`))) return true;
    if (folder === "") return false;
  }
}

/** The modules for tests alone that some files declare, as paths with no extension. */
function declaredBy(tree: Tree, paths: Iterable<string>): string[] {
  const files = plainFiles(tree, paths);
  if (declarations.size > MAX_REMEMBERED) declarations.clear();
  for (const [path, { id }, bytes] of contentsOf(
    files.filter(([path, { id }]) => !declarations.has(path + id)),
  )) {
    const text = bytes.toString();
    const hasOne = MAY_DECLARE.test(text);
    const groups = hasOne ? findInlineTests(path, text, { doctests: "rust" }) : [];
    const folder = path.replace(/(^|\/)(mod|lib|main)\.rs$|\.rs$/, "");
    const modules = groups
      .filter(({ kind }) => kind === "group")
      .map(({ scope, name, text: head }) => {
        const named = /#\[path\s*=\s*"([^"]+?)(?:\/mod)?\.rs"/.exec(head)?.[1];
        return named ? posix.join(parentOf(path), named) : posix.join(folder, ...scope, name);
      });
    declarations.set(path + id, modules);
  }
  return files.flatMap(([path, { id }]) => declarations.get(path + id) ?? []);
}

function plainFiles(tree: Tree, paths: Iterable<string>): [string, TreeFile][] {
  return [...paths].flatMap((path): [string, TreeFile][] => {
    const file = tree.get(path);
    return file?.mode.startsWith("100") ? [[path, file]] : [];
  });
}
