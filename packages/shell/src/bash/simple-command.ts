import type { Command, CommandArgument, Function as FunctionNode } from "unbash";
import type { Status } from "../walk.js";
import { assign, declare } from "./assignments.js";
import { withRedirects } from "./redirects.js";
import type { Shell } from "./shell.js";
import { expandWords } from "./words.js";

const DECLARES = /^(?:export|declare|typeset|local|readonly)$/;

/** Expands one command's words, then runs the function, builtin or program that they name. */
export function runSimpleCommand(node: Command, shell: Shell): Status {
  const assignments = node.prefix.filter((part) => part.type === "Assignment");
  const { name, redirects } = node;
  if (name !== undefined && DECLARES.test(name.value) && !shell.findFunction(name.value)) {
    for (const assignment of assignments) assign(assignment, shell);
    return withRedirects(redirects, shell, () => declare(name.value, node.args, shell));
  }
  const argv = name === undefined ? [] : expandArguments([name, ...node.args], shell);
  if (argv.length === 0) {
    for (const assignment of assignments) assign(assignment, shell);
    return withRedirects(redirects, shell, () => undefined);
  }
  const run = (): Status => {
    if (assignments.length === 0) return runCommand(argv, shell);
    const fork = shell.fork();
    for (const assignment of assignments) assign(assignment, fork, { exported: true });
    const status = runCommand(argv, fork);
    const temporary = new Set(assignments.map((assignment) => assignment.name));
    shell.adopt(fork, "certain", (variable) => !temporary.has(variable));
    return status;
  };
  return withRedirects(redirects, shell, run, argv.length === 1 && argv[0] === "exec");
}

function expandArguments(args: readonly CommandArgument[], shell: Shell): string[] {
  return args.flatMap((arg) => {
    if (arg.type === "Word") return expandWords([arg], shell);
    // `alias a=b` and `eval a=(b)` are parsed as assignments.
    if (arg.value.type !== "Word") return [arg.text];
    const start = arg.text.slice(0, arg.value.pos - arg.pos);
    const [first = "", ...rest] = expandWords([arg.value], shell);
    return [start + first, ...rest];
  });
}

function runCommand(argv: readonly string[], shell: Shell): Status {
  const definition = shell.findFunction(argv[0] ?? "");
  return definition
    ? callFunction(definition, argv.slice(1), shell)
    : shell.interpreter.runProgram(argv, shell);
}

function callFunction(definition: FunctionNode, args: readonly string[], shell: Shell): Status {
  const { walk } = shell;
  if (walk.running.has(definition)) {
    walk.findings.opaque(`recursion: ${definition.name.value}`);
    return undefined;
  }
  const fork = shell.fork();
  const { jumps } = walk;
  fork.args = [shell.args[0] ?? "bash", ...args];
  fork.functionDepth += 1;
  walk.running.add(definition);
  const status = walk.nested(() => fork.interpreter.runNode(definition.body, fork));
  walk.running.delete(definition);
  const sure = walk.jumps === jumps + (fork.jump === "return" ? 1 : 0);
  walk.jumps = jumps;
  fork.args = shell.args;
  if (fork.jump !== "exit") fork.jump = undefined;
  shell.adopt(fork, sure ? "certain" : "likely", (_, { local }) => local !== fork.functionDepth);
  return sure ? status : undefined;
}
