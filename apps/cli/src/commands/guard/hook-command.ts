import { mkdirSync, writeFileSync } from "node:fs";
import { stateHome } from "@pawl/guard/internal";
import type { Cli } from "../../area.js";

/** The shell command that runs this very copy of Pawl, whatever is on the client's PATH. */
export function localHookCommand({ program }: Pick<Cli, "program">, client: string): string {
  return `${launch(program)} hook ${client}`;
}

/**
 * A command that holds no path of this machine. It runs the Pawl that this user last set up with,
 * else one on the PATH or in the project, and lets a teammate who has none work unguarded.
 */
export function sharedHookCommand(cli: Cli, client: string): string {
  const bin = `${stateHome(cli.host.env)}/bin`;
  mkdirSync(bin, { recursive: true, mode: 0o700 });
  writeFileSync(`${bin}/pawl`, `#!/bin/sh\n${launch(cli.program)} "$@"\n`, { mode: 0o700 });
  const path =
    "${XDG_STATE_HOME:-$HOME/.local/state}/pawl/bin:$PATH:${CLAUDE_PROJECT_DIR:-.}/node_modules/.bin";
  return `pawl=$(PATH="${path}" command -v pawl) || exit 0; exec "$pawl" hook ${client}`;
}

/** The start of a shell command that replaces the shell with this copy of Pawl. */
export function launch(program: string): string {
  // Upgrading Node often removes the old binary.
  return `node=${shellQuote(process.execPath)}; [ -x "$node" ] || node=node; exec "$node" ${shellQuote(program)}`;
}

/** One word for a POSIX shell, whatever it holds. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
