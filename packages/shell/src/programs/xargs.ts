import { unescapeText } from "../escapes.js";
import { MAX_LISTED } from "../limits.js";
import { baseName, folderName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { Input, linesOf } from "../stream.js";
import { isKnown, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";

/** Programs that run a command on each item of their input. */
export const mappers: readonly Program[] = [
  {
    name: "xargs gxargs",
    syntax: "leading",
    options: `[optx] -0|--null -a|--arg-file=read -d|--delimiter= -E=! -e|--eof=?! -I= -J= -i|--replace=? -L= -R= -S=
      -l|--max-lines=? -n|--max-args= -P|--max-procs= -r|--no-run-if-empty -s|--max-chars= --verbose`,
    run: xargs,
    examples: () => ({
      "xargs rm < list.txt": "delete tests/data.json; read list.txt; opaque",
      "echo a b | xargs -n1 touch": "write a b",
      "echo README.md | xargs -I% cp % %.bak": "write README.md.bak; read README.md",
      "printf 'a b\\0' | xargs -0 touch": "write a b",
      "unheard-of | xargs rm": "opaque",
      "ps | xargs wc -l": "nothing",
    }),
  },
  {
    name: "parallel",
    syntax: "leading",
    opaque: true,
    options: "[kmqX] -0|--null -j|--jobs= -n= -N= -a|--arg-file=read --will-cite --bar --dry-run",
    run: parallel,
    examples: () => ({ "parallel rm {.}.o ::: a.c b.c": "delete a.o b.o; opaque" }),
  },
];

function xargs(call: ProgramUse): void {
  const command = call.operands.length > 0 ? call.operands : ["echo"];
  const mark = call.value("-I", "-J", "-i") ?? (call.has("-i") ? "{}" : undefined);
  const items = itemsOf(call, mark !== undefined);
  if (mark !== undefined) {
    const fill = (item: string): string[] =>
      command.map((word) => word.replaceAll(mark, () => item));
    runEach(call, items, fill);
    return;
  }
  // Each line is taken to hold one item.
  call.walk.findings.guessed ||= call.has("-L", "-l") && items.every(isKnown);
  const size = Number(call.value("-n", "-L")) || items.length || 1;
  const words = items.map((item) => item.replaceAll(UNKNOWN, UNKNOWN_WORDS));
  for (let at = 0; at < words.length || (at === 0 && !call.has("-r")); at += size) {
    const rest = call.walk.mayRepeat ? words.slice(at, at + size) : [UNKNOWN_WORDS];
    start(call, [...command, ...rest]);
    if (rest[0] === UNKNOWN_WORDS && !call.walk.mayRepeat) return;
  }
}

function itemsOf(call: ProgramUse, byLine: boolean): string[] {
  const text = call.text(call.value("-a"));
  const delimiter = call.has("-0") ? "\0" : unescapeText(call.value("-d") ?? "");
  const items = delimiter === "" ? splitItems(text, byLine) : linesOf(text, delimiter);
  return items.length > MAX_LISTED ? [UNKNOWN] : items;
}

function splitItems(text: string, byLine: boolean): string[] {
  const items = text.match(byLine ? /\S.*/g : /(?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s\\])+/g) ?? [];
  return items.map((item) => item.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3"));
}

/** Runs a command for each item. Past the budget, one unknown item stands for the rest. */
export function runEach(
  call: ProgramUse,
  items: readonly string[],
  fill: (item: string) => string[],
): void {
  call.output = "";
  for (const item of items) {
    const exact = call.walk.mayRepeat;
    start(call, fill(exact ? item : UNKNOWN));
    if (!exact) return;
  }
}

function start(call: ProgramUse, argv: readonly string[]): void {
  const shell = call.shell.fork();
  shell.stdin = new Input(UNKNOWN);
  call.walk.spend(argv.join("").length);
  call.exec(argv, shell);
  call.status = undefined;
}

function parallel(call: ProgramUse): void {
  if (call.has("--dry-run")) return;
  const split = call.operands.indexOf(":::");
  const items = split === -1 ? itemsOf(call, true) : call.operands.slice(split + 1);
  const command = call.operands.slice(0, split === -1 ? undefined : split).join(" ");
  const template = /\{[./]*\}/.test(command) || command === "" ? command || "{}" : `${command} {}`;
  const quote = (text: string): string => (command === "" ? text : quoteWord(text));
  runEach(call, items, (item) => ["sh", "-c", fillPlaceholders(template, item, quote)]);
}

/** Fills in `{}`, `{.}`, `{/}`, `{//}` and `{/.}`, as `parallel` and `fd` do. */
export function fillPlaceholders(
  template: string,
  item: string,
  quote = (text: string): string => text,
): string {
  return template.replace(/\{([./]*)\}/g, (_, form: string) => {
    const path = form === "//" ? folderName(item) : form.startsWith("/") ? baseName(item) : item;
    return quote(form.endsWith(".") ? path.replace(/\.[^./]*$/, "") : path);
  });
}

export function quoteWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
