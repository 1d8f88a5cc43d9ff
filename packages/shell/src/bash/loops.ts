import type { ArithmeticFor, For, Select, While } from "unbash";
import { ANY_BELOW, isKnown, UNKNOWN, UNKNOWN_TOKEN, UNKNOWN_WORDS } from "../unknown.js";
import type { Status } from "../walk.js";
import { evaluateArithmetic } from "./arithmetic.js";
import { attempt, unordered, unreached } from "./branches.js";
import type { Code, Shell } from "./shell.js";
import { expandWords } from "./words.js";

// A loop that reads no input is followed for this many passes, then taken as a whole.
const MAX_IDLE_PASSES = 32;

export function runFor(node: For | Select, shell: Shell): Status {
  const name = node.name.value;
  const items = node.wordlist ? expandWords(node.wordlist, shell) : shell.args.slice(1);
  const passWith = (item: string): Code => {
    return (target) => {
      target.set(name, [item.replaceAll(UNKNOWN_WORDS, UNKNOWN)]);
      return target.interpreter.runList(node.body, target);
    };
  };
  if (items.length === 0) unreached(shell, passWith(UNKNOWN));
  for (const item of items) {
    if (!shell.walk.mayRepeat) return repeatUnknown(shell, passWith(UNKNOWN));
    const many = node.type === "Select" || item.includes(UNKNOWN_WORDS) || item.includes(ANY_BELOW);
    if (many) repeatUnknown(shell, passWith(item));
    else if (!runPass(shell, passWith(item))) break;
  }
  return undefined;
}

export function runWhile({ kind, clause, body }: While, shell: Shell): Status {
  const condition: Code = (target) => {
    const status = target.interpreter.runList(clause, target);
    return status === undefined || kind === "while" ? status : !status;
  };
  return runLoop(shell, condition, (target) => target.interpreter.runList(body, target));
}

export function runArithmeticFor(node: ArithmeticFor, shell: Shell): Status {
  evaluateArithmetic(node.initialize, shell);
  const condition: Code = (target) => {
    const value = node.test === undefined ? 1 : evaluateArithmetic(node.test, target);
    return value === undefined ? undefined : value !== 0;
  };
  return runLoop(shell, condition, (target) => {
    target.interpreter.runList(node.body, target);
    evaluateArithmetic(node.update, target);
    return undefined;
  });
}

function runLoop(shell: Shell, condition: Code, body: Code): Status {
  for (let passes = 0, idle = 0; idle < MAX_IDLE_PASSES && shell.walk.mayRepeat; passes += 1) {
    const offset = shell.stdin?.offset;
    const holds = shell.walk.nested(() => condition(shell));
    if (holds === undefined) break;
    if (!holds && passes === 0) unreached(shell, body);
    if (!holds || !runPass(shell, body)) return undefined;
    if (shell.stdin?.offset === offset) idle += 1;
  }
  return repeatUnknown(shell, (target) => {
    condition(target);
    return body(target);
  });
}

/** Runs one pass, and says whether the loop goes on. */
function runPass(shell: Shell, body: Code): boolean {
  const { walk } = shell;
  const { jumps } = walk;
  const fork = shell.fork();
  walk.step();
  walk.looping += 1;
  walk.nested(() => body(fork));
  walk.looping -= 1;
  const { jump } = fork;
  // After `test && break`, the rest of the pass may not have run.
  const sure = walk.jumps === jumps + (jump === undefined || jump === "exit" ? 0 : 1);
  shell.adopt(fork, sure ? "certain" : "likely");
  if (!sure) shell.stdout.push(UNKNOWN);
  shell.jump = jump === "exit" || jump === "return" ? jump : undefined;
  return jump === undefined || jump === "continue";
}

/** Walks a body that runs any number of times: once as it starts, once with all it sets unknown. */
function repeatUnknown(shell: Shell, body: Code): Status {
  const first = unordered(shell, () => attempt(shell, body));
  const moved = first.cwd !== shell.cwd;
  const changed = first.changedNames;
  const shifted = first.args !== shell.args;
  shell.adopt(first, "likely");
  if (!moved && !shifted && changed.length === 0) return undefined;
  for (const name of changed) {
    const value = first.value(name) ?? "";
    const counts = value === UNKNOWN_TOKEN || (isKnown(value) && /^\d+$/.test(value));
    shell.set(name, [counts ? UNKNOWN_TOKEN : UNKNOWN], { doubtful: counts });
  }
  if (moved) shell.cwd = UNKNOWN;
  if (shifted) shell.args = [UNKNOWN, UNKNOWN_WORDS];
  if (shell.walk.mayRepeat) shell.adopt(attempt(shell, body), "unlikely");
  else shell.walk.findings.opaque("long-loop");
  return undefined;
}
