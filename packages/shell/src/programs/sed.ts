import { runSedCommand } from "../formats/line-edits.js";
import { scanSedScript } from "../formats/sed-script.js";
import { baseName, folderName, pathFrom } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { fromLines, linesOf } from "../stream.js";
import { isKnown, UNKNOWN, UNKNOWN_TOKEN } from "../unknown.js";
import { matchedNothing } from "./file-changers.js";
import { inputOf } from "./filters.js";

export const sed: Program = {
  name: "sed gsed",
  options: `-n|--quiet|--silent -E|-r|--regexp-extended -s|--separate -u|--unbuffered -z|--null-data
    -a -b|--binary -e|--expression= -f|--file=read -i|-I|--in-place=? -l|--line-length= --posix --debug
    --sandbox --follow-symlinks`,
  run,
  examples: () => ({
    "sed -n '1,5p;/w x/p' README.md": "read README.md",
    "sed -Ei 's/a/b/' README.md": "write README.md; read README.md",
    "sed -i.bak -e s/a/b/ README.md": "write README.md README.md.bak; read README.md",
    "sed -i '' s/a/b/ README.md": "write README.md; read README.md",
    "sed s/a/b/ README.md --in-pl": "write README.md; read README.md",
    "sed -n 's/[/]/b/w out' README.md": "write out; read README.md",
    "sed '1r list.txt' README.md": "read README.md list.txt",
    "sed ':a w out' README.md": "write out; read README.md",
    "sed -l -i p README.md": "read README.md; opaque",
    "sed '1a w out' README.md": "read README.md",
    "sed '1e rm a' README.md": "delete a; read README.md; opaque",
    'sed "$X" README.md': "read README.md; opaque",
  }),
};

function run(call: ProgramUse): void {
  const files = [...call.operands];
  const scripts = [...call.values("-e"), ...call.values("-f").map((file) => call.text(file))];
  // BSD sed takes the suffix as a word of its own, most often an empty one.
  const apart =
    call.has("-i") && call.value("-i") === undefined && /^(?:\.\w+)?$/.test(files[0] ?? "x");
  const isSuffix = apart && (scripts.length === 0 || call.kind(files[0] ?? "") === undefined);
  const suffix = isSuffix && files.length > 1 ? files.shift() : call.value("-i");
  const script = scripts.length > 0 ? scripts.join("\n") : (files.shift() ?? "");
  // A line number that was worked out is still only a number.
  const numbered = script.replace(new RegExp(`(?<=^|,)${UNKNOWN_TOKEN}(?=,|p$)`, "g"), "1");
  const effects = scanSedScript(numbered);
  if (effects.opaque || !isKnown(numbered)) call.opaque("runs-code");
  // To BSD, `-l` takes no value, so what was taken for one may be another option.
  if (!/^\d+$/.test(call.value("-l") ?? "0")) call.opaque("option -l");
  for (const file of [...effects.reads, ...files]) call.read(file);
  for (const file of effects.writes) call.write(file);
  for (const command of effects.commands) call.script(command);
  if (call.has("-i")) editInPlace(call, files, suffix, call.has("--follow-symlinks"));
  else printEdited(call, script, files);
}

function printEdited(call: ProgramUse, script: string, files: readonly string[]): void {
  const manner = { quiet: call.has("-n"), extended: call.has("-E") };
  call.prints(() => {
    const text = inputOf(call, files);
    if (!isKnown(text + script) || call.has("-z")) return UNKNOWN;
    const commands = script.split(/\n|; ?(?=s[/|#])/, 20);
    return fromLines(
      commands.reduce((lines, command) => runSedCommand(command, lines, manner), linesOf(text)),
    );
  });
}

/** `sed -i` and `perl -i` write a new file and rename it over the old one. */
export function editInPlace(
  call: ProgramUse,
  files: readonly string[],
  suffix: string | undefined,
  follows = false,
): void {
  for (const file of files) {
    if (call.kind(file) === "folder" || matchedNothing(call, file)) continue;
    call.write(file, follows ? undefined : { noFollow: true });
    if (!suffix) continue;
    const named = pathFrom(folderName(file), suffix.replaceAll("*", baseName(file)));
    if (suffix.includes("*")) call.opaque("backup-name");
    call.write(suffix.includes("*") ? named : file + suffix, { noFollow: true });
  }
}
