import type { TestBinaryExpression, TestExpression } from "unbash";
import { globMatcher, posixSource, regexMatcher } from "../pattern.js";
import { isKnown } from "../unknown.js";
import type { Status } from "../walk.js";
import { apply, evaluateNumber } from "./arithmetic.js";
import type { Shell } from "./shell.js";
import { locateKnown } from "./touch.js";
import { expandPattern, expandText } from "./words.js";

const COMPARISONS: Readonly<Record<string, string>> = {
  "-eq": "==",
  "-ne": "!=",
  "-lt": "<",
  "-le": "<=",
  "-gt": ">",
  "-ge": ">=",
};

/** Decides `[[ … ]]` where it can. */
export function evaluateTest(node: TestExpression, shell: Shell): Status {
  switch (node.type) {
    case "TestGroup":
      return shell.walk.nested(() => evaluateTest(node.expression, shell));
    case "TestNot": {
      const status = evaluateTest(node.operand, shell);
      return node.negations.length % 2 === 1 ? not(status) : status;
    }
    case "TestLogical": {
      const statuses = node.operands.map((operand) => evaluateTest(operand, shell));
      return combined(statuses, node.operator === "||");
    }
    case "TestUnary":
      return testUnary(node.operator, expandText(node.operand, shell), shell);
    case "TestBinary":
      return testBinary(node, shell);
  }
}

/** Decides `test …` and `[ … ]` in their short forms. */
export function evaluateTestArguments(args: readonly string[], shell: Shell): Status {
  const [first = "", second = "", third = ""] = args;
  const variable = args.indexOf("-v");
  if (variable !== -1) return testUnary("-v", args[variable + 1] ?? "", shell);
  if (!args.every(isKnown)) return undefined;
  const joint = args.includes("-o") ? args.indexOf("-o") : args.indexOf("-a");
  if (joint > 1 && joint < args.length - 1 && args.length < 30 && !args.includes("(")) {
    const sides = [args.slice(0, joint), args.slice(joint + 1)];
    const statuses = (): Status[] => sides.map((side) => evaluateTestArguments(side, shell));
    return shell.walk.guess(() => combined(statuses(), args[joint] === "-o"));
  }
  if (args.length > 4) return undefined;
  if (args.length < 2) return first !== "";
  if (args.length === 3 && /^(?:==?|!=)$/.test(second))
    return (first === third) !== (second === "!=");
  if (first === "!") return not(evaluateTestArguments(args.slice(1), shell));
  if (args.length === 2) return testUnary(first, second, shell);
  if (args.length === 3 && /^-[no]t$/.test(second)) return testAge(first, second, third, shell);
  if (args.length > 3 || !/^-?\d+$/.test(first) || !/^-?\d+$/.test(third)) return undefined;
  return compare(second, Number(first), Number(third));
}

/** `decisive` is true for "or", and false for "and". */
export function combined(statuses: readonly Status[], decisive: boolean): Status {
  if (statuses.includes(decisive)) return decisive;
  return statuses.includes(undefined) ? undefined : !decisive;
}

export function not(status: Status): Status {
  return status === undefined ? undefined : !status;
}

function testBinary({ operator, left, right }: TestBinaryExpression, shell: Shell): Status {
  const subject = expandText(left, shell);
  if (operator in COMPARISONS) {
    const other = evaluateNumber(expandText(right, shell), shell);
    return compare(operator, evaluateNumber(subject, shell), other);
  }
  if (/^-[no]t$/.test(operator)) return testAge(subject, operator, expandText(right, shell), shell);
  const pattern = expandPattern(right, shell);
  if (operator === "=~" && isKnown(subject + pattern)) {
    // The two dialects of regular expressions differ in corners.
    shell.walk.findings.guessed = true;
    return regexMatcher(posixSource(pattern, true))(subject);
  }
  if (!/^(?:==?|!=)$/.test(operator) || !isKnown(subject + pattern)) return undefined;
  const matches = globMatcher(pattern, shell.settings.includes("nocasematch"))(subject);
  return operator === "!=" ? not(matches) : matches;
}

function compare(operator: string, a: number | undefined, b: number | undefined): Status {
  const result = apply(COMPARISONS[operator] ?? "", a, b);
  return result === undefined ? undefined : result === 1;
}

function testUnary(operator: string, operand: string, shell: Shell): Status {
  if (operator === "-v" && !/^\w*$/.test(operand)) evaluateNumber(operand, shell);
  if (!isKnown(operand)) return undefined;
  if (operator === "-n" || operator === "-z") return (operand === "") === (operator === "-z");
  const path = locateKnown(shell, operand);
  if (path === undefined) return undefined;
  if (/^-[hLrswx]$/.test(operator)) return shell.walk.guess(() => testStat(operator, path, shell));
  if (!/^-[efd]$/.test(operator)) return undefined;
  const kind = shell.walk.files.find(path)?.kind;
  // A program that is not understood may well make a file, and seldom removes one.
  if (kind === undefined && !shell.walk.knowsFiles) return undefined;
  return operator === "-e" ? kind !== undefined : kind === (operator === "-f" ? "file" : "folder");
}

function testStat(operator: string, path: string, { walk }: Shell): Status {
  const asksLink = operator === "-L" || operator === "-h";
  const node = walk.files.find(path, !asksLink);
  if (node === undefined) return walk.knowsFiles ? false : undefined;
  if (asksLink) return node.kind === "link";
  const stat = walk.files.changed.has(walk.files.real(path)) ? undefined : walk.files.stat(path);
  if (operator === "-s") return stat && stat.size > 0;
  return stat && (stat.mode & (operator === "-x" ? 0o111 : operator === "-w" ? 0o222 : 0o444)) > 0;
}

/** `-nt` and `-ot`. A file that is not there is older than any. */
function testAge(left: string, operator: string, right: string, shell: Shell): Status {
  const { walk } = shell;
  const timeOf = (word: string): number | undefined => {
    const path = locateKnown(shell, word);
    if (path === undefined || walk.files.changed.has(walk.files.real(path))) return undefined;
    return walk.files.stat(path)?.modifiedMs ?? -1;
  };
  return walk.guess(() =>
    walk.knowsFiles
      ? compare(operator === "-nt" ? "-gt" : "-lt", timeOf(left), timeOf(right))
      : undefined,
  );
}
