import type { Operation, Target } from "@pawl/core";
import { declareWord } from "../bash/assignments.js";
import { Shell } from "../bash/shell.js";
import type { Relay } from "../findings.js";
import { UNKNOWN } from "../unknown.js";
import { Walk } from "../walk.js";
import { ProgramUse } from "./call.js";

/** Another machine, or a container, in which a call runs a command. */
export interface Elsewhere {
  /** What the call names it by: a host, a container, a service, a context. */
  readonly places: readonly (string | undefined)[];
  /** Its variables, as `NAME=value`. A bare `NAME` hands on the caller's. */
  readonly variables?: readonly string[];
}

/** What a command did elsewhere, for the caller to judge by what it knows of that place. */
export interface Conduct {
  readonly writes: Target[];
  readonly deletes: Target[];
  readonly operations: Operation[];
  readonly unknowns: string[];
}

// The folder there is not known. Any name will do, as no path below it is listed or looked up.
const HOME = "/~";

/**
 * Walks a command that runs elsewhere: a list of words, or source for a shell. Its files are not
 * this machine's, so they are neither looked up nor listed. All else that it does counts, and it
 * has the call's input and output.
 */
export function runElsewhere(
  call: ProgramUse,
  { places, variables = [] }: Elsewhere,
  command: string | readonly string[],
): Conduct {
  const outer = call.walk;
  const named = [...(outer.places ?? []), ...places.flatMap((place) => place || [])];
  const walk = new Walk(
    { ...outer.options, cwd: HOME, home: HOME, reader: undefined },
    outer,
    named,
  );
  const shell = new Shell(walk, call.shell.interpreter, HOME);
  for (const word of variables) {
    const whole = word.includes("=") ? word : `${word}=${call.shell.value(word) ?? UNKNOWN}`;
    declareWord(whole, { exported: true }, shell);
  }
  const conduct: Conduct = { writes: [], deletes: [], operations: [], unknowns: [] };
  runBehind(call, shell, command, {
    operation: (operation) => {
      conduct.operations.push(operation);
      return seenFromHere(operation);
    },
    touch: (access, target) => access !== "reads" && conduct[access].push(target),
    opaque: (reason) => conduct.unknowns.push(reason),
  });
  return conduct;
}

/** Walks a command in the shell of an inner walk, and passes what is found through a relay. */
export function runBehind(
  call: ProgramUse,
  shell: Shell,
  command: string | readonly string[],
  relay: Relay,
): void {
  call.opaque("runs-code");
  call.output = "";
  shell.stdin = call.shell.stdin;
  shell.stdout = call.shell.stdout;
  const inner = new ProgramUse(call.names, call.args, call.parsed, new Map(), shell);
  call.walk.findings.behind(relay, () =>
    typeof command === "string" ? inner.script(command) : inner.exec(command),
  );
}

/** What is done to a folder there is not done to this project. A push still reaches a remote. */
function seenFromHere(operation: Operation): Operation | undefined {
  if (operation.type === "push") return { ...operation, dir: undefined };
  return "dir" in operation ? undefined : operation;
}
