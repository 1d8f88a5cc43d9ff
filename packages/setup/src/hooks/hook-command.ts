import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { readTextIfAny } from "@pawl/git";
import { type Env, type Installer, stateHome } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { shellWord } from "@pawl/text";

const QUICK_START = [
  // Most hooks end before machine code has paid for itself. Hot loops are still optimised.
  "--no-sparkplug",
  "--regexp-tier-up-ticks=100",
  // Node starts four threads for V8, which a hook hardly uses.
  "--v8-pool-size=1",
  // The program's path is real already.
  "--preserve-symlinks-main",
];
// V8 spends a seventh of Node's start on choosing a new hash seed. With the built-in one, names can
// be chosen to collide until a hook times out, so this is only for a hook whose timeout denies.
const FIXED_SEED = "--no-rehash-snapshot";
// Claude Code before 2.1.330, and Copilot CLI, run the same hook and let its timeout through.
const UNLESS_LENIENT =
  'case $AI_AGENT in claude-code_2-1-[12]??_*|claude-code_2-1-3[0-2]?_*) quick=;; esac; [ -z "$COPILOT_PROJECT_DIR" ] || quick=; ';
const BIN = "${XDG_STATE_HOME:-$HOME/.local/state}/pawl/bin";
const FIXED_SEED_FOLDER = "before-call";

/** The shell command that runs this `program`, whatever is on the client's PATH. */
export function localHookCommand(program: string, { adapter }: Installer): string {
  return `${launchQuickly(program)} hook ${adapter.name}`;
}

/**
 * A command that holds no path of this machine. It runs the Pawl that this user last set up with,
 * else one on the PATH or in the project, and lets a teammate who has none work unguarded.
 */
export function sharedHookCommand(program: string, installer: Installer, env: Env): string {
  const script = `#!/bin/sh\n${launchQuickly(program)} "$@"\n`;
  writeScript(launcherOf(env), script);
  const quickest = `${stateHome(env)}/bin/${FIXED_SEED_FOLDER}/pawl`;
  if (installer.deniesOnTimeout !== undefined || existsSync(quickest)) {
    writeScript(quickest, withFixedSeed(script));
  }
  const path = `${BIN}:$PATH:\${CLAUDE_PROJECT_DIR:-.}/node_modules/.bin`;
  return `pawl=$(PATH="${path}" command -v pawl) || exit 0; exec "$pawl" hook ${installer.adapter.name}`;
}

/** A local or shared command as it is given to the hook whose timeout denies the call. */
export function withFixedSeed(command: string): string {
  return command
    .replace(
      `exec "$node" ${ifQuick(QUICK_START)}`,
      () => `${UNLESS_LENIENT}exec "$node" ${ifQuick([FIXED_SEED, ...QUICK_START])}`,
    )
    .replace(BIN, (bin) => `${bin}/${FIXED_SEED_FOLDER}:${bin}`);
}

/** Undoes `withFixedSeed`. */
export function withoutFixedSeed(command: string): string {
  return command
    .replace(UNLESS_LENIENT, "")
    .replace(`${ifQuick([FIXED_SEED])} `, "")
    .replace(`${BIN}/${FIXED_SEED_FOLDER}:`, "");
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

/** The start of a shell command that replaces the shell with `program`. */
export function launch(program: string): string {
  return `${findNode()}; exec "$node" ${shellWord(program)}`;
}

/**
 * As `launch`, with flags that Node is known to take. A Node that was installed after Pawl goes
 * without: one that refused a flag would exit with 9, and clients let such a call through.
 */
function launchQuickly(program: string): string {
  if (spawnSync(process.execPath, [...QUICK_START, FIXED_SEED, "--version"]).status !== 0)
    return launch(program);
  const decide = `quick=; [ "$node" -ot "$pawl" ] && [ -x "$node" ] && quick=1`;
  return `${findNode()}; pawl=${shellWord(program)}; ${decide}; exec "$node" ${ifQuick(QUICK_START)} "$pawl"`;
}

// A client may use the login shell, and zsh does not split a variable into words.
function ifQuick(flags: readonly string[]): string {
  return flags.map((flag) => `\${quick:+${flag}}`).join(" ");
}

function launcherOf(env: Env): string {
  return `${stateHome(env)}/bin/pawl`;
}

function writeScript(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  saveFile(path, text, { mode: 0o700 });
}

// Upgrading Node often removes the old binary.
function findNode(): string {
  return `node=${shellWord(process.execPath)}; [ -x "$node" ] || node=node`;
}
