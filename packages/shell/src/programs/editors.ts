import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown } from "../unknown.js";

/** Editors, which change their files only if their commands say to save. */
export const editors: readonly Program[] = [
  {
    name: "ed red",
    opaque: true,
    options: "[EGlqrsv] -p|--prompt= --quiet --silent",
    run: (call) => edit(call, withoutInsertedText(call.text().split("\n"))),
    examples: () => ({
      "printf '1d\\nw\\nq\\n' | ed -s README.md": "write README.md; read README.md; opaque",
      "printf ',p\\nq\\n' | ed -s README.md": "read README.md; opaque",
      "printf 'a\\nw\\n.\\nw out\\n' | ed README.md": "write out; read README.md; opaque",
    }),
  },
  {
    name: "ex vi vim nvim view vim.basic vim.tiny",
    opaque: true,
    options:
      "[bCeEnNRsXZ] -c= --cmd= -u= -U= -i= -S=read -T= -w=write -W=write --clean --headless --not-a-term",
    run: (call) => {
      const inline = call.operands
        .filter((word) => word.startsWith("+"))
        .map((word) => word.slice(1));
      const typed =
        call.shell.stdin === undefined ? [] : withoutInsertedText(call.text().split("\n"));
      const given = [
        ...call.values("-c", "--cmd"),
        ...inline,
        ...typed,
        ...call.values("-S").map((file) => call.text(file)),
      ];
      edit(call, given.length === 0 ? ["w"] : given.flatMap((text) => text.split(/[|\n]/)));
    },
    examples: () => ({
      "ex -sc '%s/a/b/|x' README.md": "write README.md; read README.md; opaque",
      "vim -es '+%print' '+q!' README.md": "read README.md; opaque",
      "vim -c 'w! out' -c q README.md": "write out; read README.md; opaque",
    }),
  },
  {
    name: "nano pico emacs micro joe hx",
    opaque: true,
    options: "--eval= -f|--funcall= -l|--load=read --batch -Q -v|--view",
    operands: "write",
    checksWith: "-v",
    examples: () => ({ "nano README.md": "write README.md; opaque" }),
  },
];

const SAVE =
  /^(?:wq?a?|wqall|wall|write|W|xa?|xit|exit|up|update|sav|saveas|ZZ)!?(?:\s*>>)?(?:\s+(.*))?$/;

function edit(call: ProgramUse, commands: readonly string[]): void {
  let files = call.operands.filter((word) => !word.startsWith("+") && word !== "-");
  for (const file of files) call.read(file);
  let saved: typeof files | undefined;
  for (const text of commands) {
    const command = text.trim().replace(/^(?:[:%,;$.\d\s]|(?:silent|argdo|bufdo|normal)!?\s)*/, "");
    const opened = /^(?:e|E|edit|f|r|read)!?\s+([^!].*)$/.exec(command)?.[1];
    const save = SAVE.exec(command);
    if (command.startsWith("!")) call.script(command.slice(1));
    else if (opened !== undefined) {
      call.read(opened);
      if (!command.startsWith("r")) files = [opened];
    } else if (save?.[1]?.startsWith("!")) call.script(save[1].slice(1));
    else if (save?.[1]) call.write(save[1]);
    else if ((save || !isKnown(command.charAt(0))) && saved !== files) {
      for (const file of files) call.write(file);
      saved = files;
    }
  }
}

/** The lines after `a`, `i` or `c` are text, up to one that holds a dot. */
function withoutInsertedText(lines: readonly string[]): string[] {
  let inText = false;
  return lines.filter((line) => {
    const isCommand = !inText;
    inText = inText ? line !== "." : /^(?:[\d,$.;+-]*|\/.*\/)[aic]$/.test(line);
    return isCommand;
  });
}
