import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, statSync, utimesSync } from "node:fs";
import { pathWithin } from "@pawl/core";
import { readTextIfAny } from "@pawl/git";
import type { Env, Installer, Place } from "@pawl/guard";
import { shellWord } from "@pawl/text";
import { binFolder, FINDER, writeFinder, writeScript } from "./finder.js";

const QUICK_START = [
  // Most hooks end before machine code has paid for itself. Hot loops are still optimised.
  "--no-sparkplug",
  "--regexp-tier-up-ticks=100",
  // Nor does it pay to polish the bytecode of a function or a pattern that runs once.
  "--no-ignition-reo",
  "--no-regexp-peephole-optimization",
  // With the 1 MB that V8 starts with, an ordinary call would stop once to collect garbage.
  "--min-semi-space-size=4",
  // V8 would map its built-in code a second time, which pays only for machine code.
  "--no-short-builtin-calls",
  // Node starts four threads for V8, which a hook hardly uses.
  "--v8-pool-size=1",
  // The program's path is real already.
  "--preserve-symlinks-main",
];
// V8 spends a seventh of Node's start on choosing a new hash seed. With the built-in one, names can
// be chosen to collide until a hook times out, so this is only for a hook whose timeout denies.
const FIXED_SEED = "--no-rehash-snapshot";
const STATE = "${XDG_STATE_HOME:-$HOME/.local/state}/pawl";
const BIN = `${STATE}/bin`;
const LOOK_UP = 'pawl=$(PATH="';
const FIXED_SEED_FOLDER = "before-call";
const NAMED_PROGRAM = /\b(?:node|pawl)=(?='?\/)((?:'[^']*'|\\'|[^;'\\])+);/g;

/** What a command says when it finds neither Pawl nor the finder. */
export const SAY_LOST = "echo 'Pawl is gone: a person must install it and run pawl init.' >&2";
// Exit 2 refuses a call, but would hold a stop for ever. An installer makes exit 1 block a call too.
const LOST = `${SAY_LOST}; command -p grep -q '"tool_input"' && exit 2; exit 1`;

/** Whose state a command uses, and the one repository that it serves, if it is only one. */
interface Site {
  readonly env: Env;
  readonly root?: string;
  /** The variable in which the client names the folder that it was started in. */
  readonly project?: string | undefined;
}

/** The shell command that runs this `program`, whatever is on the client's PATH. */
export function localHookCommand(program: string, { adapter }: Installer, place: Place): string {
  const site = { ...siteOf(place), project: adapter.settings.variables?.project };
  return launchQuickly(program, site, `hook ${adapter.name}`);
}

/**
 * A command that holds no path of this machine. It runs the Pawl that this user last set up with,
 * else one on the PATH or in the project, and lets a teammate who never had one work unguarded.
 */
export function sharedHookCommand(program: string, installer: Installer, env: Env): string {
  const script = `#!/bin/sh\n${launchQuickly(program, { env }, '"$@"')}\n`;
  writeScript(launcherOf(env), script);
  const quickest = `${binFolder(env)}/${FIXED_SEED_FOLDER}/pawl`;
  if (installer.deniesOnTimeout !== undefined || existsSync(quickest)) {
    writeScript(quickest, withFixedSeed(script, {}));
  }
  const project = installer.adapter.settings.variables?.project;
  const path = `${BIN}:$PATH:${project ? `\${${project}:-.}` : "."}/node_modules/.bin`;
  const wasGuarded = `[ -d "${STATE}" ] && command -p grep -qs '"frozen"' "$(git rev-parse --git-path pawl-state 2>/dev/null)"`;
  return `${LOOK_UP}${path}" command -v pawl) || { ${wasGuarded} || exit 0; ${LOST}; }; exec "$pawl" hook ${installer.adapter.name}`;
}

/** Whether a command is one of `sharedHookCommand`. */
export function isSharedCommand(command: string): boolean {
  return command.includes(BIN);
}

/** A local or shared command as it is given to the hook whose timeout denies the call. */
export function withFixedSeed(
  command: string,
  { timeoutPassesIf }: Pick<Installer, "timeoutPassesIf">,
): string {
  const unless = timeoutPassesIf ? `if ${timeoutPassesIf}; then quick=; fi; ` : "";
  const folder = `${BIN}/${FIXED_SEED_FOLDER}:`;
  return command
    .replace(
      `exec "$node" ${ifQuick(QUICK_START)}`,
      () => `${unless}exec "$node" ${ifQuick([FIXED_SEED, ...QUICK_START])}`,
    )
    .replace(LOOK_UP, () =>
      unless ? `quick=1; ${unless}${LOOK_UP}${ifQuick([folder])}` : `${LOOK_UP}${folder}`,
    );
}

/** Undoes `withFixedSeed`. */
export function withoutFixedSeed(command: string): string {
  const folder = `${BIN}/${FIXED_SEED_FOLDER}:`;
  return command
    .replace(/(?<=quick=1; )if .*?; then quick=; fi; /s, "")
    .replace(`quick=1; ${LOOK_UP}${ifQuick([folder])}`, () => LOOK_UP)
    .replace(`${ifQuick([FIXED_SEED])} `, "")
    .replace(folder, "");
}

/** Whether a hook's command, or the launcher that it runs, keeps V8's built-in hash seed. */
export function hasFixedSeed(command: string, env: Env): boolean {
  if (command.includes(FIXED_SEED) || command.includes(`${BIN}/${FIXED_SEED_FOLDER}`)) return true;
  return command.includes(BIN) && launcherHasFixedSeed(env);
}

/** Whether the launcher that every shared hook and plugin runs keeps V8's built-in hash seed. */
export function launcherHasFixedSeed(env: Env): boolean {
  return readTextIfAny(launcherOf(env))?.includes(FIXED_SEED) === true;
}

/** Takes the fixed seed out of that launcher, and leaves it pointing at the same program. */
export function mendLauncher(env: Env): void {
  if (!launcherHasFixedSeed(env)) return;
  writeScript(launcherOf(env), withoutFixedSeed(readTextIfAny(launcherOf(env)) ?? ""));
}

/** The Node and the Pawl that a command names, or that the launcher which it runs does. */
export function namedPrograms(command: string, env: Env): string[] {
  const text = command.includes(BIN) ? (readTextIfAny(launcherOf(env)) ?? "") : command;
  return [...text.matchAll(NAMED_PROGRAM)].map(([, word = ""]) => word.replace(/\\(')|'/g, "$1"));
}

/** A linked worktree's hooks may outlive it, and its Pawl has no place in the others. */
export function siteOf({ root, repo, host: { env } }: Place): Site {
  return repo.gitDir === repo.commonDir ? { env, root } : { env };
}

/** A shell command that replaces the shell with `program`, and gives it `args`. */
export function launch(program: string, site: Site, args: string, lost: string): string {
  return `${locate(program, site, args, lost)}; exec "$node" "$pawl" ${args}`;
}

/**
 * As `launch`, with flags that Node is known to take. A Node that has since been replaced goes
 * without: one that refused a flag would exit with 9, and clients let such a call through.
 */
function launchQuickly(program: string, site: Site, args: string): string {
  if (spawnSync(process.execPath, [...QUICK_START, FIXED_SEED, "--version"]).status !== 0)
    return launch(program, site, args, LOST);
  const tried = `"$bin/${markNodeTried(site.env)}"`;
  const decide = `quick=; [ -f ${tried} ] && [ ! "$node" -nt ${tried} ] && quick=1`;
  return `${locate(program, site, args, LOST)}; ${decide}; exec "$node" ${ifQuick(QUICK_START)} "$pawl" ${args}`;
}

/** Sets `node` and `pawl`. If either is gone the finder takes over, and without that `lost` runs. */
function locate(program: string, { env, root, project }: Site, args: string, lost: string): string {
  writeFinder(program, env);
  const paths = `node=${shellWord(process.execPath)}; pawl=${shellWord(program)}; bin=${shellWord(binFolder(env))}`;
  const inRepository = shellWord((root && pathWithin(root, program)) ?? "");
  const where = project && inRepository !== shellWord("") ? `PAWL_PROJECT_DIR="$${project}" ` : "";
  const find = `[ -f "$bin/${FINDER}" ] && ${where}exec /bin/sh "$bin/${FINDER}" ${inRepository} "$node" "$pawl" ${args}`;
  return `${paths}; [ -x "$node" ] && [ -f "$pawl" ] || { ${find}; ${lost}; }`;
}

/** Leaves a file as old as this Node, by which a shell can tell it from a later one. Gives its name. */
function markNodeTried(env: Env): string {
  const name = `node-${createHash("sha256").update(process.execPath).digest("hex").slice(0, 8)}`;
  const time = new Date(statSync(process.execPath).mtimeMs + 2);
  writeScript(`${binFolder(env)}/${name}`, "");
  utimesSync(`${binFolder(env)}/${name}`, time, time);
  return name;
}

// A client may use the login shell, and zsh does not split a variable into words.
function ifQuick(flags: readonly string[]): string {
  return flags.map((flag) => `\${quick:+${flag}}`).join(" ");
}

function launcherOf(env: Env): string {
  return `${binFolder(env)}/pawl`;
}
