import { unescapeText } from "../escapes.js";
import { joinPath } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { fromLines, linesOf } from "../stream.js";
import { ANY_BELOW, isKnown, UNKNOWN, UNKNOWN_TOKEN } from "../unknown.js";
import { passesArchive } from "./archive-members.js";

/** Programs that a list of file names is often piped through, so their output is followed. */
export const filters: readonly Program[] = [
  {
    name: "cat",
    inert: true,
    options: "[AbeEnstTuv] --number --show-all --squeeze-blank --show-ends --number-nonblank",
    operands: "read",
    run: (call) => {
      failsIfMissing(call);
      if (call.parsed.given.length > 0) return;
      if (call.operands.every((word) => word === "-")) call.output = call.shell.input.rest();
      else {
        call.prints(() => inputOf(call));
        passesArchive(call);
      }
    },
    examples: () => ({
      "cat -n README.md": "read README.md",
      "rm $(cat list.txt)": "delete tests/data.json; read list.txt; opaque",
      "cat --unheard-of a": "read a; opaque",
      'cat "$X"': "nothing",
    }),
  },
  {
    name: "head tail ghead gtail",
    inert: true,
    options: `# [fFrz] -n|--lines= -c|--bytes= -q|--quiet|--silent -v|--verbose --follow=? --pid= --retry -s=`,
    operands: "read",
    run: (call) => {
      const text = call.value("-n", "#") ?? "10";
      const count = Math.abs(Number(text));
      if (call.has("-c", "-z", "-r") || Number.isNaN(count) || call.operands.length > 1) return;
      printLines(call, (lines) => {
        if (call.name.endsWith("head"))
          return lines.slice(0, text.startsWith("-") ? -count : count);
        return lines.slice(text.startsWith("+") ? Math.max(count - 1, 0) : -count || lines.length);
      });
    },
    examples: () => ({
      "tail -n +2 a": "read a",
      "printf 'a\\nb\\n' | head -1 | xargs rm": "delete a; opaque",
    }),
  },
  {
    name: "sort",
    options: `[bcCdfghiMmRsV] -n|--numeric-sort -r|--reverse -u|--unique -z|--zero-terminated -k|--key=
      -t|--field-separator= -o|--output=write -S|--buffer-size= -T|--temporary-directory=! --parallel=
      --version-sort --human-numeric-sort --ignore-case --stable --check=? --compress-program=! --files0-from=read!`,
    operands: "read",
    run: (call) =>
      printLines(
        call,
        (lines) => {
          const sorted = (call.has("-u") ? [...new Set(lines)] : lines).sort();
          return call.has("-r") ? sorted.reverse() : sorted;
        },
        true,
      ),
    examples: () => ({
      "sort -rno out README.md": "write out; read README.md",
      "sort -k2 -t, README.md": "read README.md",
      'sort "$X"': "opaque",
    }),
  },
  {
    name: "uniq",
    options:
      "[Diz] -c|--count -d|--repeated -u|--unique -f|--skip-fields= -s|--skip-chars= -w= --ignore-case",
    operands: ["read", "write"],
    run: (call) => {
      if (call.parsed.given.length === 0) printLines(call, (lines) => [...new Set(lines)], true);
    },
    examples: () => ({
      "uniq README.md out": "write out; read README.md",
      "uniq -f 1 a": "read a",
    }),
  },
  {
    name: "shuf",
    options:
      "[rz] -e|--echo -i|--input-range= -n|--head-count= -o|--output=write --random-source=read",
    operands: "read",
    examples: () => ({ "shuf -o out README.md": "write out; read README.md" }),
  },
  {
    name: "tac",
    inert: true,
    options: "[br] -s|--separator=",
    operands: "read",
    run: (call) => printLines(call, (lines) => lines.reverse(), true),
    examples: () => ({ "tac a": "read a" }),
  },
  {
    name: "rev",
    inert: true,
    operands: "read",
    run: (call) => printLines(call, (lines) => lines.map((line) => [...line].reverse().join(""))),
    examples: () => ({ "echo ba | rev | xargs rm": "delete ab; opaque" }),
  },
  {
    name: "cut",
    inert: true,
    options: `[nsz] -b|--bytes= -c|--characters= -d|--delimiter= -f|--fields= --complement --output-delimiter=`,
    operands: "read",
    run: (call) => {
      const field = Number(call.value("-f"));
      const delimiter = call.value("-d") ?? "\t";
      const [, from, to] = /^([1-9]\d*)-(\d*)$/.exec(call.value("-c", "-b") ?? "") ?? [];
      if (call.has("--complement")) return;
      if (from !== undefined) {
        const cut = (line: string): string =>
          isKnown(line) ? line.slice(Number(from) - 1, Number(to) || undefined) : UNKNOWN;
        printLines(call, (lines) => lines.map(cut));
      }
      if (!(field > 0)) return;
      printLines(call, (lines) =>
        lines.map((line) =>
          line.includes(delimiter) ? (line.split(delimiter)[field - 1] ?? "") : line,
        ),
      );
    },
    examples: () => ({
      "echo a:1 | cut -d: -f1 | xargs rm": "delete a; opaque",
      "echo '?? a' | cut -c4- | xargs rm": "delete a; opaque",
    }),
  },
  {
    name: "tr",
    inert: true,
    options: "[cCst] -d|--delete --squeeze-repeats --complement",
    run: (call) => {
      const [from = "", to = ""] = call.operands.map(characterSet);
      if (call.has("-c", "-C", "-s") || !isKnown(from + to)) return;
      const translate = (character: string): string => {
        const at = from.indexOf(character);
        return at === -1 ? character : to.charAt(Math.min(at, to.length - 1));
      };
      call.prints(() => [...call.text()].map(translate).join(""));
    },
    examples: () => ({ "echo a,b | tr , ' ' | xargs rm": "delete a b; opaque" }),
  },
  {
    name: "base64 base32",
    options: "-d|-D|--decode -w|--wrap= -b= -i|--ignore-garbage -o|--output=write",
    operands: "read",
    run: (call) => {
      if (call.name !== "base64" || !call.has("-d")) return;
      call.prints(() => {
        const text = inputOf(call);
        return isKnown(text) ? Buffer.from(text, "base64").toString() : UNKNOWN;
      });
    },
    examples: () => ({ "echo cm0gYQ== | base64 -d | sh": "delete a; opaque" }),
  },
  {
    name: "wc",
    inert: true,
    options: "[cLlmw] --lines --words --bytes --chars --max-line-length --files0-from=read",
    operands: "read",
    run: (call) => {
      if (call.operands.length === 0 && call.args.length === 1) call.output = `${UNKNOWN_TOKEN}\n`;
      else if (call.operands.length === 1 && call.args.length === 2)
        call.prints(() => `${UNKNOWN_TOKEN} ${call.operands[0]}\n`);
    },
    examples: () => ({ "wc -l a": "read a", "echo $(($(wc -l < a) + 1))": "read a" }),
  },
  {
    name: "ls dir vdir gls",
    inert: true,
    options: `[1bBcCeFfgGhHikLlmnNoOpqQrsStTuUvxXZ@] -a|--all -A|--almost-all -d|--directory -R|--recursive
      -I|--ignore= -w|--width= --color=? --sort= --time= --time-style= --full-time --format= --hide=
      --group-directories-first --human-readable --classify=? --block-size= --reverse --inode --size --si`,
    run: ls,
    examples: () => ({
      "ls -la tests": "list tests",
      "ls -R": "list ./**",
      "ls tests/*.js | xargs rm": "delete tests/app.test.js; list tests/app.test.js; opaque",
      "cd src; rm $(ls | head -1)": "delete src/app.js; list src; opaque",
    }),
  },
];

/** The text of a call's operands, or of its standard input. */
export function inputOf(call: ProgramUse, words = call.operands): string {
  return words.length === 0 ? call.text() : words.map((word) => call.text(word)).join("");
}

/** `keepsAll` says that no line is lost, so a line that stands for many files can pass through. */
function printLines(call: ProgramUse, edit: (lines: string[]) => string[], keepsAll = false): void {
  const separator = call.has("-z") ? "\0" : "\n";
  call.prints(() => {
    const text = inputOf(call);
    if (!isKnown(text)) return keepsAll ? text : UNKNOWN;
    return fromLines(edit(linesOf(text, separator)), separator);
  });
}

/** The characters that an operand of `tr` stands for. */
function characterSet(set: string): string {
  const ranged = unescapeText(set.replace("[:upper:]", "A-Z").replace("[:lower:]", "a-z"));
  if (ranged.includes("[:") || ranged.length > 100) return UNKNOWN;
  return ranged.replace(/([ -~])-([ -~])/g, (_, first: string, last: string) => {
    const length = last.charCodeAt(0) - first.charCodeAt(0) + 1;
    return Array.from({ length }, (_item, at) =>
      String.fromCharCode(first.charCodeAt(0) + at),
    ).join("");
  });
}

function failsIfMissing(call: ProgramUse): void {
  if (call.operands.length === 0) return;
  call.guesses(() => {
    if (!call.operands.some((word) => call.isMissing(word))) return undefined;
    call.walk.failsWithOne &&= call.name !== "ls";
    return false;
  });
}

/** The status of `cmp` and `diff`. Options can make files that differ count as the same. */
export function comparesFiles(call: ProgramUse): void {
  const plain = call.parsed.given.every(({ option }) =>
    /^-[squ]$|^--(?:silent|quiet)$/.test(option.name),
  );
  call.guesses(() => {
    if (!call.walk.knowsFiles || call.operands.length !== 2) return undefined;
    const [first = "", second = ""] = call.operands.map((word) => call.text(word));
    if (!isKnown(first + second)) return undefined;
    return first === second || (plain ? false : undefined);
  });
}

function ls(call: ProgramUse): void {
  failsIfMissing(call);
  const words = call.operands.length > 0 ? call.operands : ["."];
  for (const word of words) call.list(word, call.has("-R") ? { tree: true } : undefined);
  if (call.parsed.given.some(({ option }) => !/^-[1aAdrt]$/.test(option.name))) return;
  call.prints(() => {
    const names = words.flatMap((word) => namesIn(call, word));
    const folder = words.length === 1 && !names.includes(words[0] ?? "") ? (words[0] ?? "") : "";
    const timeOf = (name: string): number =>
      call.walk.files.stat(call.path(joinPath(folder, name)) ?? "/")?.modifiedMs ?? Date.now();
    if (call.has("-t")) names.sort((a, b) => timeOf(b) - timeOf(a));
    return fromLines(call.has("-r") ? names.reverse() : names);
  });
}

function namesIn(call: ProgramUse, word: string): string[] {
  const kind = call.kind(word);
  if (kind === undefined) return call.walk.knowsFiles && !word.includes(ANY_BELOW) ? [] : [word];
  if (kind !== "folder" || call.has("-d")) return [word];
  const entries = call.walk.files.list(joinPath(call.path(word) ?? "", "."));
  const names = entries?.map(({ name }) => name) ?? [UNKNOWN];
  return names.filter((name) => call.has("-a", "-A") || !name.startsWith("."));
}
