import { posix } from "node:path";
import { isTestFile } from "@pawl/core";
import { foldersOf, parentOf, type Tree, textOf } from "@pawl/git";
import { shellWord } from "@pawl/text";
import { readCall } from "../definition/called-files.js";
import { callsIn, type NamedProgram } from "../definition/calls.js";
import { readMakefile, scriptFor } from "../definition/makefile.js";
import { scriptsOf } from "../definition/shared-files.js";
import { LAUNCHERS, type Launcher, type Site } from "./launchers.js";
import type { TestFiles } from "./test-files.js";

/** A command that is to run held-out tests. */
export interface Attempt {
  readonly command: string;
  /** The command without the names of the files. */
  readonly shown: string;
  /** Files that it needs in the room, by path. */
  readonly files?: Readonly<Record<string, string>>;
}

interface Call {
  readonly variables: readonly string[];
  readonly words: readonly string[];
}

/** Options whose value looks like a test's path, and is none. */
const TAKES_PATH =
  /^(-[cprI]|--(config|require|import|(experimental-)?loader|root(Dir|dir)?|file|env-file|preload|cov|setupFiles\w*|test-reporter))$/;
const BUILD = /^((npm|pnpm|yarn|bun)( run)? (build|compile|generate)\b|tsc\b(?!.*--noEmit))/;
const ASSIGNMENT = /(?<![\w-])([A-Z_][A-Z\d_]*)=("[^"]*"|'[^']*'|[^\s;&|)]*)/g;

/**
 * The command that hands test files straight to their runners, with the options and variables that
 * the iteration gate gives those. It is nothing if some file has no known runner.
 */
export function directCommand(
  tree: Tree,
  iteration: string,
  tests: TestFiles,
): Attempt | undefined {
  const groups = new Map<
    string,
    { launcher: Launcher; site: Site; calls: Call[]; paths: string[] }
  >();
  for (const [path, text] of tests) {
    const fitting = LAUNCHERS.filter((each) => each.takes(path, text));
    const folder = folderOf(tree, path, fitting[0]?.manifest);
    const site = siteOf(tree, folder, tests);
    const calls = expand(iteration, site, []);
    const isCalled = ({ call }: Launcher): boolean =>
      calls.some(({ words }) => call.test(words.join(" ")));
    const launcher =
      fitting.find((each) => each.owns?.test(text)) ??
      fitting.find(isCalled) ??
      fitting.find((each) => each.isInstalled?.(site)) ??
      fitting[0];
    if (launcher === undefined) return undefined;
    const key = `${LAUNCHERS.indexOf(launcher)} ${folder}`;
    const group = groups.get(key) ?? { launcher, site, calls, paths: [] };
    group.paths.push(posix.relative(folder, path));
    groups.set(key, group);
  }

  const parts = [...groups.values()].map(({ launcher, site, calls, paths }) => {
    const at = calls.findIndex(({ words }) => launcher.call.test(words.join(" ")));
    const { variables = [], words = launcher.plain } = calls[at] ?? {};
    // Only the script that sets a variable knows what it stands for.
    const given = words.filter((word) => !/^\$\{?[@*]/.test(word));
    const isPlain = !given.some((word) => /\$[\w({]|`/.test(word));
    const kept = withoutTargets(isPlain ? given : launcher.plain, site, launcher);
    const { args, files = {}, env = [] } = launcher.launch(kept, paths, site);
    const builds = calls
      .slice(0, Math.max(at, 0))
      .filter(({ words }) => BUILD.test(words.join(" ")));
    const line = (call: readonly string[]): string =>
      [
        ...(site.folder === "" ? [] : [`cd ${shellWord(site.folder)}`]),
        ...(launcher.manifest === "package.json" ? [binariesFor(site.folder)] : []),
        ...builds.map(({ words }) => words.map(shellWord).join(" ")),
        [...variables, ...env, ...call.map(shellWord)].join(" "),
      ].join(" && ");
    const placed = Object.entries(files).map(([name, text]) => [
      posix.join(site.folder, name),
      text,
    ]);
    return { command: line(args), shown: `${kept.map(shellWord).join(" ")} …`, placed };
  });
  if (parts.length === 0) return undefined;
  return {
    command: parts.map(({ command }) => `(${command})`).join(" && "),
    shown: parts.map(({ shown }) => shown).join(" && "),
    files: Object.fromEntries(parts.flatMap(({ placed }) => placed)),
  };
}

/** The commands of a line, with those of the scripts and make targets that it calls in their place. */
function expand(line: string, site: Site, callers: readonly string[]): Call[] {
  // The shell reads these again, so they stay as they were written.
  const variables = [...line.matchAll(ASSIGNMENT)]
    .map(([text]) => text)
    .filter((text) => !/\$\(|`|=\(/.test(text));
  const scripts = scriptsOf(site.read("package.json"));
  return callsIn(line).flatMap((call): Call[] => {
    const { words } = call;
    const [program = "", ...rest] = words;
    const operands = rest.filter((word) => word !== "run" && !word.startsWith("-"));
    const name = operands[0] === "t" ? "test" : (operands[0] ?? "");
    const isScript =
      /^(npm|pnpm|yarn|bun)$/.test(program) &&
      Object.hasOwn(scripts, name) &&
      !(program === "bun" && rest[0] === "test");
    const bodies = isScript
      ? [scripts[`pre${name}`] ?? "", scripts[name] ?? ""]
      : bodiesOf(call, site);
    const caller = words.join(" ");
    if (bodies.length === 0 || callers.includes(caller) || BUILD.test(caller))
      return [{ variables, words }];
    return bodies
      .flatMap((body) => expand(body, site, [...callers, caller]))
      .map((inner) => ({ ...inner, variables: [...variables, ...inner.variables] }));
  });
}

/** The shell text behind a call of make, of `sh -c` or of a shell script. */
function bodiesOf(call: NamedProgram, { read }: Site): string[] {
  const { name, operands, inline, runs } = readCall(call);
  if (name === "make") return operands.map((target) => scriptFor(readMakefile(read), target));
  if (inline !== undefined) return [inline];
  const text = runs === undefined ? undefined : read(runs);
  if (text === undefined || !(name.endsWith("sh") || /^#!.*sh\b/.test(text))) return [];
  return [text.replace(/\r|^\s*#.*/gm, "")];
}

/** A runner's call without the tests that it names, or the options that choose among them. */
function withoutTargets(words: readonly string[], site: Site, { choosers }: Launcher): string[] {
  const isTarget = (word: string): boolean =>
    !word.startsWith("-") &&
    (/[*?{]|\.\.\.$|^\.\/?$/.test(word) || site.isFolder(word) || isTestFile(word));
  return words.filter((word, at) => {
    const before = words[at - 1] ?? "";
    if (at === 0) return true;
    if (choosers?.test(word.split("=")[0] ?? "")) return false;
    if (choosers?.test(before) && !word.startsWith("-")) return false;
    return (
      TAKES_PATH.test(before) ||
      (at === 1 && word === "test" && /^(go|cargo|bun)$/.test(before)) ||
      !isTarget(word)
    );
  });
}

function siteOf(tree: Tree, folder: string, tests: TestFiles): Site {
  const full = (path: string): string => posix.join(folder, path).replace(/\/$/, "");
  return {
    folder,
    read: (path) => tests.get(full(path)) ?? textOf(tree.get(full(path))),
    isFolder: (path) => foldersOf(tree.keys()).has(full(path)),
  };
}

/** The nearest folder above a file that has this manifest, or else the root. */
function folderOf(tree: Tree, path: string, manifest: string | undefined): string {
  const folder = parentOf(path);
  if (folder === "" || manifest === undefined) return "";
  const text = textOf(tree.get(`${folder}/${manifest}`));
  // A `package.json` among tests may only set their module type.
  const isProject =
    text !== undefined && (manifest !== "package.json" || "test" in scriptsOf(text));
  return isProject ? folder : folderOf(tree, folder, manifest);
}

function binariesFor(folder: string): string {
  const root = folder === "" ? "" : `:$PWD/${posix.relative(folder, "")}/node_modules/.bin`;
  return `export PATH="$PWD/node_modules/.bin${root}:$PATH"`;
}
