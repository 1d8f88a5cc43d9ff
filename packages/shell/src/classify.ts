import { absolutePath, type Effect, effectOf, resolvePath } from "@pawl/core";
import { Shell } from "./bash/shell.js";
import { runSource } from "./bash/statements.js";
import { LimitError, MAX_LENGTH } from "./limits.js";
import type { Reader } from "./reader.js";
import type { CommandSpec } from "./spec/spec.js";
import { Walk } from "./walk.js";

/** Where a command line would run, and what may be looked up about that place. */
export interface ShellOptions {
  /** The absolute folder that the line starts in. The default is `/`. */
  readonly cwd?: string;
  /** What `~` and `$HOME` stand for. Without it they are unknown. */
  readonly home?: string;
  /** Without a reader, globs, `find`, archives and patches give tree targets or are opaque. */
  readonly reader?: Reader;
  /** Programs of your own. One with the name of a built-in spec replaces it. */
  readonly specs?: readonly CommandSpec[];
  /** Asks git which files `git show`, `git log -p` and their like would print, and lists them. */
  readonly tracksHistoryReads?: boolean;
}

/**
 * Works out what a bash command line would write, delete, read and do. It runs nothing and never
 * throws: what it cannot follow is `opaque`, and input past a limit is `refused`.
 *
 * @example classifyShell("cd tests && rm a.js", { cwd: "/repo" }).deletes // [{ path: "/repo/tests/a.js" }]
 */
export function classifyShell(command: string, options: ShellOptions = {}): Effect {
  if (typeof command !== "string") return effectOf({ refused: "the command is not text" });
  if (command.length > MAX_LENGTH) {
    const refused = `the command has ${command.length} characters, and the limit is ${MAX_LENGTH}`;
    return effectOf({ refused });
  }
  const walk = new Walk(options);
  const effect = examine(command, walk);
  const mayNarrow = walk.couldGuess && walk.dependsOnCondition && effect.refused === undefined;
  if (!mayNarrow || effect.writes.length + effect.deletes.length === 0) return effect;
  return narrowed(effect, examine(command, walk.again()));
}

/** A guess only chooses which changes are listed. If it changes the list, the list is no proof. */
function narrowed(effect: Effect, { writes, deletes, refused }: Effect): Effect {
  const same =
    JSON.stringify([writes, deletes]) === JSON.stringify([effect.writes, effect.deletes]);
  if (same || refused !== undefined) return effect;
  const { reads, operations, unknowns } = effect;
  return effectOf({
    writes,
    deletes,
    reads,
    operations,
    unknowns: [...unknowns, "guessed-condition"],
  });
}

function examine(command: string, walk: Walk): Effect {
  const { options } = walk;
  try {
    const shell = new Shell(walk, resolvePath(absolutePath(options.cwd ?? "/", "/")));
    // Bash drops NUL bytes from its input, so `r\0m` runs `rm`.
    runSource(command.replaceAll("\0", ""), shell);
    shell.end();
    walk.findings.guessed ||= walk.files.reliedOnChanges;
    return walk.findings.effect();
  } catch (error) {
    return walk.findings.effect(reasonOf(error));
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof LimitError) return error.message;
  if (error instanceof RangeError) return "the command is nested too deeply or expands too far";
  // The rest of the line was not examined, so it must not pass as merely opaque.
  return `the command could not be examined (${String(error)})`;
}
