import { evaluateNumber } from "../bash/arithmetic.js";
import { assignNamed, declareWord } from "../bash/assignments.js";
import { editUnknown } from "../flow/origins.js";
import { MAX_EDITED_LIST } from "../limits.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { linesOf } from "../stream.js";
import { ANY_BELOW, isKnown, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";

/** Builtins that set variables. */
export const variableBuiltins: readonly Program[] = [
  {
    name: "read",
    builtin: true,
    inert: true,
    syntax: "leading",
    options: "[ers] -a= -d= -i= -n= -N= -p= -t= -u=",
    run: read,
    examples: () => ({
      'while read -r f; do rm "$f"; done < list.txt':
        "delete tests/data.json; read list.txt; opaque",
      "IFS=: read -r a b <<< 'x:y z'; touch \"$b\"": "write y z; opaque",
      "read a; rm $a": "opaque",
    }),
  },
  {
    name: "mapfile readarray",
    builtin: true,
    options: "-t -d= -n= -O= -s= -u= -C=! -c=",
    run: (call) => {
      const text = call.has("-n", "-O", "-s", "-u") ? UNKNOWN : call.text();
      const lines = linesOf(text.replaceAll(UNKNOWN, UNKNOWN_WORDS), separatorOf(call));
      const values = call.has("-t", "-d") ? lines : lines.map((line) => `${line}\n`);
      assignNamed(call.operands[0] ?? "MAPFILE", values, call.shell);
    },
    examples: () => ({
      'mapfile -t a < list.txt; rm "${a[@]}"': "delete tests/data.json; read list.txt; opaque",
    }),
  },
  {
    name: "unset",
    builtin: true,
    options: "[fvn]",
    run: (call) => {
      for (const name of call.operands) {
        const isFunction = call.has("-f") || (!call.has("-v") && !call.shell.lookUp(name));
        if (isFunction) call.shell.defineFunction(name, undefined);
        if (!call.has("-f")) assignNamed(name, [], call.shell);
      }
    },
    examples: () => ({ "a=x; unset a; rm b$a": "delete b" }),
  },
  {
    name: "shift",
    builtin: true,
    syntax: "raw",
    run: ({ shell, args }) => {
      const [zero = "", ...rest] = shell.args;
      const count = Number(args[0] ?? 1);
      const followed =
        count >= 0 &&
        rest.length <= MAX_EDITED_LIST &&
        !rest.slice(0, count).some((arg) => arg.includes(UNKNOWN_WORDS));
      if (count > rest.length && followed) return;
      shell.args = [zero, ...(followed ? rest.slice(count) : [UNKNOWN_WORDS])];
    },
    examples: () => ({ "set -- a b; shift; rm $1": "delete b" }),
  },
  {
    name: "let",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      for (const expression of call.args) evaluateNumber(expression, call.shell);
    },
    examples: () => ({ "let n=1+2; rm a$n": "delete a3" }),
  },
  {
    name: "getopts",
    builtin: true,
    syntax: "raw",
    run: (call) => {
      for (const name of [call.args[1] ?? "", "OPTARG"]) assignNamed(name, [UNKNOWN], call.shell);
    },
    examples: () => ({ "o=a; getopts ab o; rm $o": "opaque" }),
  },
  {
    // The walker handles these itself, unless they come by way of `command` or a variable.
    name: "export declare typeset local readonly",
    builtin: true,
    options: "[xgp]",
    run: (call) => {
      const exported = call.name === "export" || call.has("-x");
      for (const word of call.operands) declareWord(word, { exported }, call.shell);
    },
    examples: () => ({ "command export a=x; sh -c 'rm $a'": "delete x" }),
  },
];

function read(call: ProgramUse): void {
  const { shell } = call;
  const partial = call.has("-n", "-N", "-u");
  const { text, complete } = shell.input.next(separatorOf(call));
  const line = partial ? UNKNOWN : call.has("-r") ? text : text.replace(/\\(.)/gs, "$1");
  const array = call.value("-a");
  const names = call.operands.length > 0 ? call.operands : ["REPLY"];
  const separators = call.operands.length > 0 || array ? (shell.value("IFS") ?? " \t\n") : "";
  const count = array ? Number.POSITIVE_INFINITY : names.length;
  const fields = splitRecord(line, separators, count).map((field, at) =>
    field === UNKNOWN
      ? editUnknown(call.walk, line, (each) => splitRecord(each, separators, count)[at] ?? "")
      : field,
  );
  if (array !== undefined) assignNamed(array, isKnown(line) ? fields : [UNKNOWN_WORDS], shell);
  else for (const [at, name] of names.entries()) assignNamed(name, [fields[at] ?? ""], shell);
  // Another program may have taken some of the input.
  if (isKnown(line)) call.walk.findings.guessed = true;
  if (isKnown(line) || line.includes(ANY_BELOW)) call.status = complete;
  call.output = "";
}

/** Splits a line into at most `count` fields, of which the last takes the rest. */
function splitRecord(line: string, separators: string, count: number): string[] {
  if (!isKnown(line + separators) && count > 1) return Array(Math.min(count, 64)).fill(UNKNOWN);
  const fields: string[] = [];
  const blank = (at: number): boolean =>
    /\s/.test(line.charAt(at)) && separators.includes(line.charAt(at));
  let [start, end] = [0, line.length];
  while (blank(start)) start += 1;
  while (end > start && blank(end - 1)) end -= 1;
  for (let at = start; at < end && fields.length < count - 1; at += 1) {
    if (!separators.includes(line.charAt(at))) continue;
    fields.push(line.slice(start, at));
    while (blank(at + 1)) at += 1;
    start = at + 1;
  }
  return [...fields, line.slice(start, end)];
}

function separatorOf(call: ProgramUse): string {
  return (call.value("-d") ?? "\n").charAt(0) || "\0";
}
