import type { CommandExpansionPart, ParsedScript, ProcessSubstitutionPart } from "unbash";
import { Input, joinStreams, type Stream, textOf } from "../stream.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { inSubshell, unordered } from "./branches.js";
import { printInput } from "./redirects.js";
import type { Shell } from "./shell.js";

/** Walks `$(…)` and gives what it prints, without the final newlines. */
export function substituteCommand(
  { script, text }: Pick<CommandExpansionPart, "script" | "text">,
  shell: Shell,
): string {
  // `${ …; }` runs in the shell itself, where it can change variables and the folder.
  if (text.startsWith("${")) shell.walk.findings.opaque("shared-substitution");
  const output = textOf(capture(script, shell)).replaceAll("\0", "");
  // What comes by way of another descriptor is not followed.
  shell.walk.findings.guessed ||= isKnown(output) && /2>&1|\|&|\/dev\/(?:stdout|fd)/.test(text);
  let end = output.length;
  while (output[end - 1] === "\n") end -= 1;
  return output.slice(0, end);
}

/** Walks `<(…)` or `>(…)` and gives the name of its pipe. */
export function substituteProcess(part: ProcessSubstitutionPart, shell: Shell): string {
  const fork = shell.fork();
  if (part.operator === ">") fork.stdin = new Input(UNKNOWN);
  const content = unordered(shell, () => capture(part.script, fork));
  const path = `/dev/fd/${62 + shell.walk.nextSerial()}`;
  if (part.operator === "<") shell.walk.files.put(path, { kind: "other", content });
  return path;
}

function capture(script: ParsedScript | undefined, shell: Shell): Stream {
  const output: Stream[] = [];
  inSubshell(shell, (fork) => {
    fork.stdout = output;
    const only = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
    const isFile = only?.type === "Command" && !only.name && only.prefix[0]?.type === "Redirect";
    return isFile && only.prefix.length === 1
      ? printInput(only, fork)
      : fork.interpreter.runScript(script, fork);
  });
  return joinStreams(output);
}
