import { absolutePath, type Effect, effectOf, resolvePath } from "@pawl/core";
import { endShell } from "./bash/branches.js";
import { expand } from "./bash/expansions.js";
import { type Interpreter, Shell } from "./bash/shell.js";
import { runList, runNode, runScript, runSource } from "./bash/statements.js";
import { copiesAmong } from "./flow/copies.js";
import { expose, originsOf } from "./flow/origins.js";
import { LimitError, MAX_LENGTH } from "./limits.js";
import { findBuiltIn } from "./programs/index.js";
import { runLocalProgram } from "./programs/scripts.js";
import { type Programs, runProgram } from "./spec/run-program.js";
import { marksOfAll } from "./stream.js";
import { type ShellOptions, Walk } from "./walk.js";

// The hook's bundle runs a module when one of its exports is first read. What a line may not need
// is therefore read inside a function.
const PROGRAMS: Programs = {
  find: (name) => findBuiltIn(name),
  local: { name: "", syntax: "raw", run: (call) => runLocalProgram(call) },
};
const INTERPRETER: Interpreter = {
  runSource,
  runScript,
  runList,
  runNode,
  runProgram: (argv, shell) => runProgram(argv, shell, PROGRAMS),
  expand: (part, quoted, shell) => expand(part, quoted, shell),
};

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
  const unknowns = [...effect.unknowns, "guessed-condition"];
  return effectOf({ ...effect, writes, deletes, unknowns });
}

function examine(command: string, walk: Walk): Effect {
  const { options } = walk;
  walk.line = command;
  try {
    const shell = new Shell(walk, INTERPRETER, resolvePath(absolutePath(options.cwd ?? "/", "/")));
    // Bash drops NUL bytes from its input, so `r\0m` runs `rm`.
    runSource(command.replaceAll("\0", ""), shell);
    endShell(shell);
    if (walk.findings.origins.length > 0)
      expose(walk, originsOf(walk, marksOfAll(shell.stdout)), "output");
    walk.findings.guessed ||= walk.files.reliedOnChanges;
    const effect = walk.findings.effect();
    const mayCopy = walk.findings.origins.length + effect.reads.length + effect.deletes.length > 0;
    if (!mayCopy || effect.writes.length === 0) return effect;
    return effectOf({ ...effect, copies: copiesAmong(effect.writes, shell) });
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
