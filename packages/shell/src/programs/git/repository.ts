import { type BranchRef, pathWithin } from "@pawl/core";
import { baseName, folderName } from "../../path-names.js";
import type { ProgramUse } from "../../spec/call.js";
import { CURRENT_BRANCH, isKnown, known } from "../../unknown.js";
import { repositoryRoot } from "../tree.js";

/** The call of `git` itself, which holds the options before the subcommand. */
export function topCall(call: ProgramUse): ProgramUse {
  return call.parent === undefined ? call : topCall(call.parent);
}

/** The folder that names the repository for an operation. */
export function gitDir(call: ProgramUse): string | undefined {
  const named = topCall(call).value("--git-dir") ?? call.shell.value("GIT_DIR");
  if (named === undefined) return call.dir;
  const path = call.path(named);
  if (path === undefined) return undefined;
  const real = call.walk.files.name(path, true);
  return baseName(real) === ".git" ? folderName(real) : real;
}

/** The settings given for this run alone, as `key=value` with the key in lower case. */
export function temporaryConfig(call: ProgramUse): [key: string, value: string][] {
  const { shell } = call;
  const pairs = topCall(call).values("-c", "--config-env");
  for (let at = 0; shell.value(`GIT_CONFIG_KEY_${at}`) !== undefined; at += 1) {
    pairs.push(`${shell.value(`GIT_CONFIG_KEY_${at}`)}=${shell.value(`GIT_CONFIG_VALUE_${at}`)}`);
  }
  const parameters = shell.value("GIT_CONFIG_PARAMETERS")?.split("' '") ?? [];
  return [...pairs, ...parameters.map((pair) => pair.replaceAll("'", ""))].map((pair) => {
    const [key = "", ...value] = pair.split("=");
    return [key.toLowerCase(), value.join("=")];
  });
}

/** Records a change inside `.git`. */
export function changesState(call: ProgramUse, more: { readonly worktree?: string } = {}): void {
  call.walk.stale.add("refs");
  call.operation({ type: "git-state", dir: gitDir(call), command: call.names[1] ?? "", ...more });
}

const HOOK_SWITCHES: Readonly<Record<string, RegExp>> = {
  HUSKY: /^0$/,
  HUSKY_SKIP_HOOKS: /./,
  SKIP: /./,
  LEFTHOOK: /^(?:0|false)$/,
  LEFTHOOK_EXCLUDE: /./,
  SKIP_SIMPLE_GIT_HOOKS: /./,
  OVERCOMMIT_DISABLE: /./,
  PRE_COMMIT_ALLOW_NO_CONFIG: /./,
};

/** For a command that runs the repository's hooks: it is opaque, and may be told to skip them. */
export function runsHooks(call: ProgramUse, checks = true): void {
  call.opaque("runs-hooks");
  if (!checks) return;
  const skips = (how: string): void =>
    call.operation({ type: "skip-hooks", dir: gitDir(call), how });
  if (call.has("--no-verify")) skips("--no-verify");
  for (const [key, value] of temporaryConfig(call)) {
    if (key === "core.hookspath") skips(`-c core.hooksPath=${known(value) ?? "..."}`);
  }
  for (const [name, off] of Object.entries(HOOK_SWITCHES)) {
    const variable = call.shell.lookUp(name);
    const value = variable?.exported ? variable.values[0] : undefined;
    if (value !== undefined && (off.test(value) || !isKnown(value)))
      skips(`${name}=${known(value) ?? "..."}`);
  }
}

/** The branch that is checked out at this point of the line. */
export function currentBranch(call: ProgramUse): BranchRef {
  const key = repositoryKey(call);
  const { branches, options } = call.walk;
  if (key === undefined) return { kind: "current" };
  if (options.reader !== undefined) return branches.get(key) ?? { kind: "current" };
  const outer = [...branches].findLast(([root]) => pathWithin(root, key) !== undefined);
  return outer?.[1] ?? { kind: "current" };
}

export function switchBranch(call: ProgramUse, branch: BranchRef, key = repositoryKey(call)): void {
  const { branches, findings, branching } = call.walk;
  if (key === undefined || findings.unreached > 0) return;
  const before = branches.get(key);
  call.walk.failedSwitches.length = 0;
  const differs = before !== undefined && JSON.stringify(before) !== JSON.stringify(branch);
  branches.set(key, branching > 0 && differs ? { kind: "unknown" } : branch);
}

export function branchNamed(call: ProgramUse, word: string): BranchRef {
  if (word === "HEAD" || word === "@") return currentBranch(call);
  const name = word.replace(/^(?:refs\/)?heads\//, "");
  if (name === CURRENT_BRANCH) return { kind: "current" };
  return isKnown(name) ? { kind: "named", name } : { kind: "unknown" };
}

/** Records that a branch is set by hand. */
export function movesBranch(call: ProgramUse, name: string): void {
  const ref = name.startsWith("refs/") ? name : `refs/heads/${name}`;
  if (isKnown(ref)) call.operation({ type: "move-ref", dir: gitDir(call), ref });
  else call.opaque("dynamic-argument");
}

/** Asks git a question, in a way that runs none of the repository's own programs. */
export function ask(call: ProgramUse, args: readonly string[]): string | undefined {
  const { dir } = call;
  const elsewhere = gitDir(call) !== dir || topCall(call).has("--work-tree");
  if (dir === undefined || elsewhere || !args.every(isKnown)) return undefined;
  return call.walk.git(["--no-optional-locks", "-c", "core.fsmonitor=false", ...args], dir);
}

/** The names in a `-z` answer. */
export function askNames(call: ProgramUse, args: readonly string[]): string[] | undefined {
  return ask(call, args)
    ?.split("\0")
    .map((name) => name.replace(/^\n+/, ""))
    .filter(Boolean);
}

/** A path that git gave relative to the top of the work tree. */
export function fromRoot(call: ProgramUse, path: string): string {
  return `${repositoryRoot(call) ?? call.shell.cwd}/${path}`;
}

function repositoryKey(call: ProgramUse): string | undefined {
  const dir = gitDir(call);
  return dir === call.dir ? (repositoryRoot(call) ?? dir) : dir;
}
