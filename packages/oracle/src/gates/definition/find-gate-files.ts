import { posix } from "node:path";
import { escapePattern, pathSet } from "@pawl/core";
import { parentOf, type Tree, textOf } from "@pawl/git";
import { configuredGates, type GateSettings } from "../settings.js";
import { isHarness, isJudge, readCall } from "./called-files.js";
import { callsIn, type NamedProgram } from "./calls.js";
import { RECIPE_FILES, TOOLS } from "./runner-files.js";
import { scriptsOf } from "./shared-files.js";

const SCRIPT_RUNNER = /^(npm|pnpm|yarn|bun|turbo|run-[sp]|npm-run-all)$/;
const WORKSPACE_FILES = ["pnpm-workspace.yaml", "lerna.json", "nx.json", "rush.json", "turbo.json"];
const SETUP_KEY =
  /\b(?:setupFiles\w*|globalSetup|globalTeardown|testEnvironment|testRunner|runner|require)["']?\s*:\s*(\[[^\]]*\]|["'][^"']*["'])/g;

/**
 * Finds the files that define the gates, as patterns: the scripts they call, followed through
 * package scripts and Makefiles, and the config of each tool they name. The program under test is
 * left out, since freezing it would leave no honest way to pass.
 */
export function findGateFiles(tree: Tree, settings: GateSettings): string[] {
  const search = new Search(tree);
  const commands = configuredGates(settings).map((name) => settings.gate[name]);
  for (const command of [...commands, settings.workspace?.setup]) {
    if (command !== undefined) search.follow(command, "", true);
  }
  const exceptions = (settings.safety?.protected_paths ?? []).filter((path) =>
    path.startsWith("!"),
  );
  const found = search.patterns();
  return found.length === 0 ? [] : [...found, ...exceptions];
}

/** Every command that the gates run, as far as `findGateFiles` can follow them. */
export function findGateCommands(tree: Tree, settings: GateSettings): string[] {
  const search = new Search(tree);
  for (const name of configuredGates(settings)) search.follow(settings.gate[name] ?? "", "", true);
  return search.commands();
}

class Search {
  readonly #files = new Set<string>();
  readonly #followed = new Set<string>();
  /** Every command met, in which the tools' names are looked for. */
  #spoken = "";

  constructor(private readonly tree: Tree) {}

  commands(): string[] {
    return this.#spoken.split("\n").filter((line) => line !== "");
  }

  patterns(): string[] {
    const configs = TOOLS.filter(({ named }) => named.test(this.#spoken)).flatMap(
      (tool) => tool.files,
    );
    const isConfig = pathSet(configs);
    for (const path of this.tree.keys()) {
      if (path === "package.json" || isConfig.has(path)) this.#addSetupFiles(path);
    }
    return [...new Set([...configs, ...[...this.#files].map(escapePattern)])].sort();
  }

  /** `direct` is a gate's own command or package script, as against the inside of a script file. */
  follow(script: string, folder: string, direct: boolean): void {
    const key = `${folder}\0${script}`;
    if (this.#followed.has(key)) return;
    this.#followed.add(key);
    let cwd = folder;
    for (const call of callsIn(script)) {
      const [program, target = ""] = call.words;
      this.#spoken += `\n${call.words.join(" ")}`;
      if (program !== "cd") this.#followCall(call, cwd, direct);
      else cwd = target.includes("$") ? "" : within(cwd, target);
    }
  }

  #followCall(call: NamedProgram, cwd: string, direct: boolean): void {
    const { name, args, operands, inline, loads, runs } = readCall(call);
    if (SCRIPT_RUNNER.test(name) || args.includes("--run")) {
      this.#followPackageScripts(operands, cwd === "" && this.#staysAtRoot(args));
    }
    if (Object.hasOwn(RECIPE_FILES, name)) this.#followRecipes(name, args, cwd);
    if (inline !== undefined) this.follow(inline, cwd, direct);
    for (const path of loads.flatMap((word) => this.#find(word, cwd) ?? [])) {
      if (isHarness(path)) this.#add(path, cwd);
    }
    const path = runs === undefined ? undefined : this.#find(runs, cwd);
    if (path !== undefined && isJudge(path, call, direct)) this.#add(path, cwd, /sh$/.test(name));
  }

  /** Whether a package manager can only mean the root's package, and not an example's, say. */
  #staysAtRoot(args: readonly string[]): boolean {
    const manifest = textOf(this.tree.get("package.json"));
    if (manifest === undefined || manifest.includes('"workspaces"')) return false;
    if (WORKSPACE_FILES.some((name) => this.tree.has(name))) return false;
    return !args.some((arg) => arg.startsWith("-")) && !/^(cd|pushd)\b/m.test(this.#spoken);
  }

  /** A name may be a script of any package, since workspace commands run it in each. */
  #followPackageScripts(names: readonly string[], atRoot: boolean): void {
    const wanted = names.flatMap((name) => (name === "t" ? "test" : name));
    for (const [path, file] of this.tree) {
      if ((atRoot ? path : posix.basename(path)) !== "package.json") continue;
      for (const [script, line] of Object.entries(scriptsOf(textOf(file)))) {
        const isNamed = (name: string): boolean =>
          [name, `pre${name}`, `post${name}`].includes(script) ||
          (name.endsWith("*") && script.startsWith(name.replace(/\*+$/, "")));
        if (wanted.some(isNamed)) this.follow(line, parentOf(path), true);
      }
    }
  }

  #followRecipes(runner: string, args: readonly string[], cwd: string): void {
    const after = (flag: string): string | undefined =>
      args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;
    const folder = within(cwd, after("-C") ?? "");
    const named = after("-f");
    const pending = (named ? [named] : (RECIPE_FILES[runner] ?? [])).map((name) =>
      within(folder, name),
    );
    for (const path of pending) {
      if (this.#files.has(path) || path.startsWith("..")) continue;
      this.#files.add(path);
      const text = textOf(this.tree.get(path)) ?? "";
      // Tools are often named in variables, so all of the text counts.
      this.#spoken += `\n${text}`;
      for (const [, name = ""] of text.matchAll(/^-?include\s+(\S+)/gm)) {
        if (this.tree.has(within(folder, name))) pending.push(within(folder, name));
      }
      for (const [, line = ""] of text.matchAll(/^[\t ]+[@+-]*(.+)$/gm)) {
        this.follow(
          line.replace(/\$[({](\w+)[)}]/g, (_, name) => name.toLowerCase()),
          folder,
          false,
        );
      }
    }
  }

  #add(path: string, cwd: string, isShell = false): void {
    if (this.#files.has(path)) return;
    this.#files.add(path);
    const text = textOf(this.tree.get(path)) ?? "";
    if (isShell || /\.(ba)?sh$/.test(path) || /^#!.*sh\b/.test(text)) {
      this.follow(text.replaceAll("\r\n", "\n"), cwd, false);
    } else {
      this.#spoken += `\n${text.match(/\b(pytest|vitest|jest)\b/g)?.join(" ")}`;
      this.#addSetupFiles(path);
    }
  }

  /** Files that a runner's config has it load before the tests. */
  #addSetupFiles(config: string): void {
    for (const [, value = ""] of (textOf(this.tree.get(config)) ?? "").matchAll(SETUP_KEY)) {
      for (const [, name = ""] of value.matchAll(/["']([^"']+)["']/g)) {
        const path = this.#find(name.replace("<rootDir>", "."), parentOf(config));
        if (path !== undefined && /setup|teardown|test|mock/i.test(path)) this.#files.add(path);
      }
    }
  }

  /** The file that a word names. A leading variable, as in `$HERE/lib.sh`, is tried as any folder. */
  #find(word: string, cwd: string): string | undefined {
    const tail = /^\$.*[)}\w]\/([^$]+)$/s.exec(word)?.[1];
    if (tail !== undefined) {
      const folders = ["", ...[...this.#files].map(parentOf)];
      return folders.map((folder) => within(folder, tail)).find((path) => this.tree.has(path));
    }
    const paths = ["", ".js", ".ts"].map((ending) => within(cwd, word + ending));
    return paths.find((path) => this.tree.has(path));
  }
}

function within(folder: string, path: string): string {
  const joined = posix.join(folder, path);
  return joined === "." ? "" : joined.replace(/\/$/, "");
}
