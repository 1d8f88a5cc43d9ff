import {
  type AndOr,
  type Case,
  type CompoundList,
  type If,
  type ParsedScript,
  type Pipeline,
  type PipelineNode,
  parse,
  type Statement,
} from "unbash";
import { LimitError, MAX_DEPTH } from "../limits.js";
import { globMatcher } from "../pattern.js";
import { Input, joinStreams, type Stream } from "../stream.js";
import { isKnown } from "../unknown.js";
import type { Status } from "../walk.js";
import { evaluateArithmetic } from "./arithmetic.js";
import { attempt, eitherOf, inSubshell, undoFailedCd, unordered, unreached } from "./branches.js";
import { evaluateTest } from "./conditions.js";
import { runArithmeticFor, runFor, runWhile } from "./loops.js";
import { withRedirects } from "./redirects.js";
import type { Code, Shell } from "./shell.js";
import { runSimpleCommand } from "./simple-command.js";
import { expandPattern, expandText } from "./words.js";

/** Parses shell source and walks it. */
export function runSource(source: string, shell: Shell): Status {
  shell.walk.spend(source.length * 4);
  if (!isKnown(source)) shell.walk.findings.opaque("dynamic-code");
  return runScript(parse(source), shell);
}

export function runScript(script: ParsedScript | undefined, shell: Shell): Status {
  const { findings } = shell.walk;
  if (script === undefined || script.errors?.some(({ message }) => /nesting/i.test(message))) {
    throw new LimitError(`the command is nested past the limit of ${MAX_DEPTH} levels`);
  }
  const [error] = script.errors ?? [];
  if (error !== undefined) findings.opaque(`syntax-error: ${error.message}`);
  return runList(script, shell);
}

export function runList(list: Pick<CompoundList, "commands">, shell: Shell): Status {
  let status: Status = true;
  for (const statement of list.commands) {
    if (shell.jump === undefined) status = runStatement(statement, shell);
    else unreached(shell, (fork) => runStatement(statement, fork));
    shell.walk.status = status;
  }
  return status;
}

function runStatement({ command, background }: Statement, shell: Shell): Status {
  const run: Code = (target) =>
    command.type === "AndOr" ? runAndOr(command, target) : runNode(command, target);
  if (background) {
    unordered(shell, () => inSubshell(shell, run));
    shell.hasJobs = true;
    return true;
  }
  const { failedSwitches } = shell.walk;
  const earlier = failedSwitches.length;
  const status = run(shell);
  for (const undo of failedSwitches.splice(earlier)) undo();
  if (status !== true && shell.jump === undefined && shell.settings.includes("errexit"))
    shell.walk.exits += 1;
  if (!undoFailedCd(shell)) return status;
  if (command.type === "Command" && shell.settings.includes("errexit")) shell.jump = "exit";
  return status === false ? shell.walk.guess(() => false) : undefined;
}

/** The commands after `&&` are taken to run, and those after `||` not to, unless it is known. */
function runAndOr({ commands, operators }: AndOr, shell: Shell): Status {
  let status = commands[0] && runNode(commands[0], shell);
  for (let index = 1; index < commands.length; ) {
    const needs = operators[index - 1] === "&&";
    if (!needs && undoFailedCd(shell)) status = false;
    const known = status !== undefined || shell.jump !== undefined;
    let end = index + 1;
    while (!known && needs && operators[end - 1] === "&&") end += 1;
    const chain = commands.slice(index, end);
    const run: Code = (target) => runChain(chain, target);
    index = end;
    shell.walk.status = status;
    if (status === needs && shell.jump === undefined) status = run(shell);
    else if (known) unreached(shell, run);
    else if (needs) status = adoptChain(shell, run);
    else eitherOf(shell, [run], false);
  }
  return status;
}

function runChain(chain: readonly PipelineNode[], shell: Shell): Status {
  let status: Status;
  for (const node of chain) {
    const failed: boolean = status === false && shell.walk.guesses;
    if (shell.jump === undefined && !failed) status = runNode(node, shell);
    else unreached(shell, (fork) => runNode(node, fork));
  }
  return status;
}

/** Walks a chain that may not start. If one of its commands fails, so does the whole, either way. */
function adoptChain(shell: Shell, chain: Code): Status {
  const before = shell.cwdIfFailed;
  let status: Status;
  const fork = attempt(shell, (target) => {
    status = chain(target);
    return status;
  });
  if (fork.jump !== "exit") shell.adopt(fork, fork.jump === undefined ? "likely" : "unlikely");
  shell.cwdIfFailed = before ?? shell.cwdIfFailed;
  return status === false && fork.jump === undefined ? shell.walk.guess(() => false) : undefined;
}

export function runNode(node: PipelineNode | CompoundList, shell: Shell): Status {
  const { walk } = shell;
  walk.step();
  // To a plain `sh`, `[[ a > b ]]` is a redirection.
  if (/^(?:Test|Arithmetic)Command$/.test(node.type) && shell.settings.includes("xpg_echo")) {
    walk.findings.opaque("other-shell");
  }
  switch (node.type) {
    case "Command":
      return runSimpleCommand(node, shell);
    case "Pipeline":
      return runPipeline(node, shell);
    case "CompoundList":
      return runList(node, shell);
    case "Subshell":
      return inSubshell(shell, (fork) => runList(node.body, fork));
    case "BraceGroup":
      return walk.nested(() => runList(node.body, shell));
    case "Redirected":
      return withRedirects(node.redirects, shell, () => runNode(node.command, shell));
    case "If":
      return walk.nested(() => runIf(node, 0, shell));
    case "Case":
      return walk.nested(() => runCase(node, shell));
    case "For":
    case "Select":
      return runFor(node, shell);
    case "While":
      return runWhile(node, shell);
    case "ArithmeticFor":
      return runArithmeticFor(node, shell);
    case "Function":
      shell.defineFunction(node.name.value, node);
      if (node.name.value === "command_not_found_handle")
        unreached(shell, (fork) => runNode(node.body, fork));
      return true;
    case "Coproc":
      shell.hasJobs = true;
      unordered(shell, () => inSubshell(shell, (fork) => runNode(node.body, fork)));
      return true;
    case "TestCommand":
      return evaluateTest(node.expression, shell);
    case "ArithmeticCommand": {
      const value = evaluateArithmetic(node.expression, shell);
      return value === undefined ? undefined : value !== 0;
    }
  }
}

function runPipeline({ commands, prefixes }: Pipeline, shell: Shell): Status {
  let status: Status = true;
  let input = shell.stdin;
  for (const [index, command] of commands.entries()) {
    const output: Stream[] = index === commands.length - 1 ? shell.stdout : [];
    const stage: Code = (fork) => {
      fork.stdin = input;
      fork.stdout = output;
      return runNode(command, fork);
    };
    if (output === shell.stdout) status = index === 0 ? stage(shell) : inSubshell(shell, stage);
    else {
      unordered(shell, () => inSubshell(shell, stage));
      input = new Input(joinStreams(output));
    }
  }
  if (status === undefined) return undefined;
  // With `pipefail` an earlier stage decides too.
  if (commands.length > 1) shell.walk.findings.guessed = true;
  if (commands.length > 1 && status && shell.settings.includes("pipefail")) return undefined;
  return prefixes.filter(({ type }) => type === "Negation").length % 2 === 1 ? !status : status;
}

function runIf(node: If, index: number, shell: Shell): Status {
  const arm = index === 0 ? node : node.elif[index - 1];
  if (arm === undefined) return node.else === undefined || runList(node.else, shell);
  const holds = runList(arm.clause, shell);
  const taken: Code = (target) => runList(arm.then, target);
  const rest: Code = (target) => runIf(node, index + 1, target);
  if (holds === undefined) {
    eitherOf(shell, [taken, rest]);
    return undefined;
  }
  unreached(shell, holds ? rest : taken);
  return (holds ? taken : rest)(shell);
}

function runCase({ word, items }: Case, shell: Shell): Status {
  const subject = expandText(word, shell);
  const fallsThrough = items.some(({ terminator }) => terminator === ";&" || terminator === ";;&");
  const possible: Code[] = [];
  let decided = false;
  for (const item of items) {
    const matches = item.pattern.map((pattern) => {
      const glob = expandPattern(pattern, shell);
      return isKnown(subject + glob) && !fallsThrough ? globMatcher(glob)(subject) : undefined;
    });
    const body: Code = (target) => runList(item.body, target);
    if (decided || matches.every((match) => match === false)) unreached(shell, body);
    else possible.push(body);
    decided ||= matches.includes(true);
  }
  if (decided && possible.length === 1) return possible[0]?.(shell);
  if (fallsThrough) for (const body of possible) eitherOf(shell, [body]);
  else eitherOf(shell, possible);
  return undefined;
}
