import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { type Env, stateHome } from "@pawl/guard";
import { shellWord } from "@pawl/text";

const QUICK_START = [
  // V8 spends a seventh of Node's start on choosing a new hash seed. docs/security.md has the cost.
  "--no-rehash-snapshot",
  // Most hooks end before machine code has paid for itself. Hot loops are still optimised.
  "--no-sparkplug",
  "--regexp-tier-up-ticks=100",
  // The program's path is real already.
  "--preserve-symlinks-main",
];

/** The shell command that runs this `program`, whatever is on the client's PATH. */
export function localHookCommand(program: string, client: string): string {
  return `${launchQuickly(program)} hook ${client}`;
}

/**
 * A command that holds no path of this machine. It runs the Pawl that this user last set up with,
 * else one on the PATH or in the project, and lets a teammate who has none work unguarded.
 */
export function sharedHookCommand(program: string, client: string, env: Env): string {
  const bin = `${stateHome(env)}/bin`;
  mkdirSync(bin, { recursive: true, mode: 0o700 });
  writeFileSync(`${bin}/pawl`, `#!/bin/sh\n${launchQuickly(program)} "$@"\n`, { mode: 0o700 });
  const path =
    "${XDG_STATE_HOME:-$HOME/.local/state}/pawl/bin:$PATH:${CLAUDE_PROJECT_DIR:-.}/node_modules/.bin";
  return `pawl=$(PATH="${path}" command -v pawl) || exit 0; exec "$pawl" hook ${client}`;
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
  if (spawnSync(process.execPath, [...QUICK_START, "--version"]).status !== 0)
    return launch(program);
  const decide = `quick=; [ "$node" -ot "$pawl" ] && [ -x "$node" ] && quick=1`;
  // A client may use the login shell, and zsh does not split a variable into words.
  const flags = QUICK_START.map((flag) => `\${quick:+${flag}}`).join(" ");
  return `${findNode()}; pawl=${shellWord(program)}; ${decide}; exec "$node" ${flags} "$pawl"`;
}

// Upgrading Node often removes the old binary.
function findNode(): string {
  return `node=${shellWord(process.execPath)}; [ -x "$node" ] || node=node`;
}
