import { resolvePath } from "@pawl/core";
import { assignNamed } from "../bash/assignments.js";
import { unescapeText } from "../escapes.js";
import { baseName, folderName, pathFrom } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { fromLines } from "../stream.js";
import { isKnown, mayBeOption, UNKNOWN, UNKNOWN_TOKEN, UNKNOWN_WORDS } from "../unknown.js";

/** Programs whose output follows from their arguments, and so can feed later commands. */
export const printers: readonly Program[] = [
  {
    name: "echo",
    builtin: true,
    syntax: "raw",
    inert: true,
    run: (call) => {
      const start = call.args.findIndex((arg) => !/^-[neE]+$/.test(arg));
      const flags = call.args.slice(0, start === -1 ? undefined : start).join("");
      const text = start === -1 ? "" : call.args.slice(start).join(" ");
      // In `sh` the escapes may count even without `-e`.
      const mayEscape = call.shell.settings.includes("xpg_echo") && text.includes("\\");
      call.walk.findings.guessed ||= mayEscape;
      const shown = flags.includes("e") || mayEscape ? unescapeText(text) : text;
      call.output = shown.replaceAll(UNKNOWN_WORDS, UNKNOWN) + (flags.includes("n") ? "" : "\n");
      call.status = true;
    },
    examples: () => ({ "echo -e 'rm a\\nrm b' | sh": "delete a b", "echo rm a": "nothing" }),
  },
  {
    name: "printf",
    builtin: true,
    syntax: "raw",
    inert: true,
    run: (call) => {
      const [first = "", second = ""] = call.args;
      if (mayBeOption(first) && call.args.length > 1) call.opaque("dynamic-argument");
      const name = first === "-v" ? second : /^-v(.+)/s.exec(first)?.[1];
      const rest = call.args.slice(first === "-v" ? 2 : name === undefined ? 0 : 1);
      const [format = "", ...args] = rest[0] === "--" ? rest.slice(1) : rest;
      call.walk.spend(format.length * (args.length + 1));
      // `%n` sets the variable that its argument names.
      if (/%[\d.]*n/.test(format.replaceAll("%%", ""))) call.opaque("dynamic-variable");
      const text = formatAll(format, args);
      if (name !== undefined) assignNamed(name, [text], call.shell);
      call.output = name === undefined ? text : "";
    },
    examples: () => ({
      "printf 'rm %s\\n' a b | sh": "delete a b",
      "printf -v f '%s/%02d' src 7; rm $f": "delete src/07",
    }),
  },
  {
    name: "pwd",
    builtin: true,
    inert: true,
    options: "[LP]",
    run: (call) => {
      const physical = call.has("-P") && call.dir !== undefined;
      call.output = `${physical ? call.walk.files.real(call.shell.cwd) : call.shell.cwd}\n`;
      call.walk.findings.guessed ||= call.shell.cwdDoubtful;
    },
    examples: () => ({ 'rm "$(cd tests && pwd)/a"': "delete tests/a" }),
  },
  {
    name: "basename",
    inert: true,
    options: "-a|--multiple -s|--suffix= -z|--zero",
    run: (call) => {
      const many = call.has("-a", "-s");
      const suffix = (many ? call.value("-s") : call.operands[1]) ?? "";
      printEach(call, many ? call.operands : call.operands.slice(0, 1), (path) => {
        const name = baseName(path);
        return suffix !== "" && suffix !== name && name.endsWith(suffix)
          ? name.slice(0, -suffix.length)
          : name;
      });
    },
    examples: () => ({ "rm $(basename src/a.js .js)": "delete a" }),
  },
  {
    name: "dirname",
    inert: true,
    options: "-z|--zero",
    run: (call) => printEach(call, call.operands, folderName),
    examples: () => ({ "rm $(dirname tests/a.js)/b": "delete tests/b" }),
  },
  {
    name: "realpath readlink",
    inert: true,
    options: `-f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing [nqvzLP]
      -s|--strip|--no-symlinks --relative-to= --relative-base= --quiet`,
    run: (call) => {
      const { files } = call.walk;
      if (call.has("--relative-to", "--relative-base")) return;
      printEach(call, call.operands, (word) => {
        const path = call.path(word);
        if (path === undefined) return UNKNOWN;
        if (call.name === "realpath" && call.has("-s")) return resolvePath(path);
        if (call.name === "realpath" || call.has("-f", "-e", "-m")) return files.real(path);
        return files.readLink(files.real(path, false)) ?? UNKNOWN;
      });
    },
    examples: () => ({ "rm $(readlink -f data-link.json)": "delete tests/data.json" }),
  },
  {
    name: "seq",
    inert: true,
    options: "# -w|--equal-width -s|--separator= -f|--format=",
    run: (call) => {
      const numbers = call.args.map(Number);
      const [last = 0, first = 1, step = 1] = [numbers.at(-1), ...numbers.slice(0, -1)];
      const length = Math.floor((last - first) / step) + 1;
      if (!numbers.every(Number.isInteger) || !(length <= 1000)) return;
      call.output = fromLines(Array.from({ length }, (_, at) => String(first + at * step)));
    },
    examples: () => ({ "for i in $(seq 2); do touch a$i; done": "write a1 a2" }),
  },
  {
    name: "which",
    inert: true,
    options: "[as] --all",
    run: printLocations,
    examples: () => ({ "which -a node": "nothing", "$(which rm) a": "delete a; opaque" }),
  },
  {
    name: "date",
    options: `-d|--date= -f|--file=read -r|--reference= -u|--utc|--universal -R|--rfc-email [jn]
      -I|--iso-8601=? --rfc-3339= -s|--set=! -v= --debug`,
    run: (call) => {
      if (!call.has("-j") && call.operands.some((word) => !word.startsWith("+")))
        call.opaque("sets-clock");
      if (/^\+(?:%[YmdHMSsNF]|[\w.-])+$/.test(call.operands[0] ?? ""))
        call.output = `${UNKNOWN_TOKEN}\n`;
    },
    examples: () => ({ "touch tests/$(date +%s).js": "write tests/*.js; opaque", date: "nothing" }),
  },
];

function printEach(
  call: ProgramUse,
  words: readonly string[],
  each: (word: string) => string,
): void {
  if (call.operands.every(isKnown) && !call.has("-z")) call.output = fromLines(words.map(each));
}

/** `printf` uses its format again until the arguments run out. */
function formatAll(format: string, args: readonly string[]): string {
  if (args.some((arg) => arg.includes(UNKNOWN_WORDS))) return UNKNOWN;
  const parts = format.split(/(%[-+ #\d.*]{0,12}[a-zA-Z%(])/);
  let text = "";
  let used = 0;
  do {
    for (const [index, part] of parts.entries()) {
      if (index % 2 === 0 || part === "%%") text += index % 2 === 0 ? unescapeText(part) : "%";
      else {
        text += formatOne(part, args[used] ?? "");
        used += 1;
      }
    }
  } while (used > 0 && used < args.length);
  return text;
}

function formatOne(conversion: string, arg: string): string {
  if (conversion === "%s") return arg;
  if (conversion === "%b") return unescapeText(arg);
  if (conversion === "%q" && /^[\w./-]+$/.test(arg)) return arg;
  const width = /^%(0\d)?[di]$/.exec(conversion);
  return width && /^[1-9]\d*$|^0$/.test(arg) ? arg.padStart(Number(width[1] ?? 0), "0") : UNKNOWN;
}

/** Where a program is does not matter, so long as the name that follows from it is right. */
export function printLocations(call: ProgramUse): void {
  call.prints(() => fromLines(call.operands.map((name) => pathFrom("/usr/bin", name))));
}
