import { posix } from "node:path";
import { isTestFile, once } from "@pawl/core";
import { contentsOf, parentOf, type Tree, type TreeFile, textOf } from "@pawl/git";
import { findGateCommands } from "../definition/find-gate-files.js";
import { isSharedFile } from "../definition/shared-files.js";
import type { Oracle } from "../oracle.js";

/** Which examples in docs the gates run, as far as the frozen files show. In doubt, they do. */
export interface Doctests {
  /** Whether those of a Rust file are run, given the tree that it is in. */
  inRust(path: string, tree: Tree): boolean;
  /** Whether those of a Python file or of a text file are. */
  inPython(path: string, text: string): boolean;
}

const RUNS_PYTHON_DOCS =
  /doctest[-_](modules|glob|plus|rst)|\bm["', ]*doctest|-b[ =]*doctest|make\b.*\bdoctest|Doc(Test|File)(Suite|Finder)|\btest(mod|file)\(|run_docstring_examples|xdoctest|\bsybil|\bdoctestplus/;
const CARGO_TEST = /\bcargo\b.*\b(t|test|nextest)\b/;
const WITHOUT_DOCS = /\bnextest\b|\s--(lib|bins?|tests?|examples?|benches|all-targets)\b/;
const SETTINGS = /\.(py|ini|toml|cfg|sh)$/;

const known = new WeakMap<Tree, Map<string, Doctests>>();

/** What the gates of an oracle make of doctests. Each fact is read when it is first needed. */
export function doctestsOf(oracle: Oracle): Doctests {
  const { source } = oracle.basis();
  const bySettings = known.get(source) ?? new Map<string, Doctests>();
  const doctests = bySettings.get(oracle.digest) ?? readDoctests(oracle);
  known.set(source, bySettings.set(oracle.digest, doctests));
  return doctests;
}

function readDoctests(oracle: Oracle): Doctests {
  const { source, frozen } = oracle.basis();
  const commands = once(() => findGateCommands(source, oracle.settings));
  const scripts = once(() => {
    const files = [...source, ...frozen].filter(
      ([path]) =>
        SETTINGS.test(path) && (isSharedFile(path) || isTestFile(path) || oracle.isFrozen(path)),
    );
    return textsOf(files);
  });
  const runsRustdoc = once(() => {
    const lines = commands().filter((line) => CARGO_TEST.test(line));
    if (lines.length > 0) return lines.some((line) => !WITHOUT_DOCS.test(line));
    return [...commands(), ...scripts()].some((text) => /\b(cargo|rustdoc|bazel)\b/.test(text));
  });
  const runners = once(() =>
    [commands().join("\n"), ...scripts()].filter((text) => RUNS_PYTHON_DOCS.test(text)).join("\n"),
  );
  return {
    inRust: (path, tree) => runsRustdoc() && isInLibrary(path, source, tree),
    inPython(path: string, text: string): boolean {
      const { name, base, ext } = posix.parse(path);
      const words = (): string[] =>
        commands()
          .join(" ")
          .split(/[\s/.]/);
      if (ext === ".py")
        return runners() !== "" || (/\btestmod\(/.test(text) && words().includes(name));
      // pytest takes these for doctests without being asked.
      if (/^test.*\.txt$/.test(base) && words().includes("pytest")) return true;
      return [base, `*${ext}`, "sphinx", "doctest-rst"].some((each) => runners().includes(each));
    },
  };
}

/** Cargo runs the doctests of a package's library, and no others. */
function isInLibrary(path: string, source: Tree, tree: Tree): boolean {
  for (let folder = parentOf(path); ; folder = parentOf(folder)) {
    const prefix = folder && `${folder}/`;
    const home = [source, tree].find((each) => each.has(`${prefix}Cargo.toml`));
    if (home === undefined && folder === "") return true;
    if (home === undefined) continue;
    const manifest = manifestOf(home.get(`${prefix}Cargo.toml`));
    const library = /^\[lib\][^\n]*((?:\n(?!\[).*)*)/m.exec(manifest.replaceAll("\r", ""))?.[1];
    if (/^\s*doctest\s*=\s*false/m.test(library ?? "")) return false;
    if (/^\s*path\s*=/m.test(library ?? "")) return true;
    const inside = path.slice(prefix.length);
    const hasLibrary = [source, tree].some((each) => each.has(`${prefix}src/lib.rs`));
    return hasLibrary && /^src\/(?!main\.rs$|bin\/)/.test(inside);
  }
}

const manifests = new WeakMap<TreeFile, string>();

function manifestOf(file: TreeFile | undefined): string {
  if (file && !manifests.has(file)) manifests.set(file, textOf(file) ?? "");
  return (file && manifests.get(file)) ?? "";
}

function textsOf(files: readonly (readonly [string, TreeFile])[]): string[] {
  const plain = [...new Map(files)].filter(([, { mode }]) => mode.startsWith("100"));
  return [...contentsOf(plain)].map(([, , bytes]) => bytes.toString());
}
