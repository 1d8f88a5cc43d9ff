import { secretsNamed } from "../bash/variables.js";
import { environmentText } from "../flow/variables.js";
import { scanAwkProgram } from "../formats/awk-program.js";
import { awkPrint, substitution } from "../formats/line-edits.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { fromLines, linesOf } from "../stream.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { comparesFiles, inputOf } from "./filters.js";
import { editInPlace } from "./sed.js";

/** Programs that transform text or data, and can be told to write it somewhere. */
export const textTools: readonly Program[] = [
  {
    name: "awk gawk mawk nawk",
    syntax: "leading",
    options: `-F|--field-separator= -v|--assign= -f|--file=read! -e|--source= -i|--include= -l|--load=! -b -c -P
      --posix --csv -W=! -o|--pretty-print=?write! -p|--profile=?write! -d|--dump-variables=?write!`,
    run: awk,
    examples: () => ({
      "awk -F, '$1 > 2 && /a|b/ { print ($2 > 3) }' README.md": "read README.md",
      "awk -v d=tests '{ print >> (d \"/a\") }' README.md": "write tests/a; read README.md; opaque",
      "awk '{ print > \"/dev/stderr\" }' n=1 README.md": "read README.md",
      "awk 'BEGIN { system(\"rm a\") }'": "delete a; opaque",
      "awk 'BEGIN { while ((getline l < \"a\") > 0) print l }'": "read a",
      "awk '{ n++ / 2; system(\"rm a\"); 1 / 2 }'": "delete a; opaque",
      'awk \'{ if (n) /"/; else /"/; print > "a" }\'': "write a",
      "awk '{ print n ?\n1 :\n\n2 > \"a\" }'": "write a",
      "gawk -i inplace 1 README.md": "write README.md; read README.md; opaque",
    }),
  },
  {
    name: "jq jaq gojq",
    inert: true,
    options: `[aCejMRS] -c|--compact-output -n|--null-input -r|--raw-output -s|--slurp --raw-input --sort-keys --tab
      --join-output --exit-status --indent= --arg== --argjson== --slurpfile==read --rawfile==read -f|--from-file
      --args --jsonargs --stream --seq -L= --unbuffered`,
    run: (call) => {
      const [filter = ""] = call.operands;
      if (/^(?:env|\$ENV)$/.test(filter)) call.output = environmentText(call.walk, "jq env");
      else if (call.has("-n"))
        call.output = UNKNOWN + secretsNamed(call.shell, filter, /^(?:env|\$ENV)\.(\w+)$/g);
      if (call.has("--args", "--jsonargs")) return;
      for (const file of call.operands.slice(call.has("-f") ? 0 : 1)) call.read(file);
    },
    examples: () => ({ "jq --arg a b '.b > 1' tests/data.json": "read tests/data.json" }),
  },
  {
    name: "yq tomlq xq",
    options: `[CeMnNPrcyY] -i|--inplace|--in-place -o|--output-format= -p|--input-format= -I|--indent= -s|--split-exp=!`,
    run: (call) => {
      const words = call.operands.slice(
        /^(?:e|ea|eval|eval-all)$/.test(call.operands[0] ?? "") ? 1 : 0,
      );
      const files = words.slice(
        words.length > 1 || call.kind(words[0] ?? "") === undefined ? 1 : 0,
      );
      for (const file of files) call.read(file);
      if (!call.has("-i")) return;
      // The Go program rewrites only its first file. The Python one, which has `-y`, rewrites all.
      if (files.length > 1) call.opaque("option -i");
      for (const file of call.has("-y", "-Y") ? files : files.slice(0, 1)) call.write(file);
    },
    examples: () => ({
      "yq -i '.a = 1' a.yml": "write a.yml; read a.yml",
      "yq -yi . a.yml b.yml": "write a.yml b.yml; read a.yml b.yml; opaque",
      "yq .a a.yml": "read a.yml",
    }),
  },
  {
    name: "diff colordiff",
    inert: true,
    options: `[abBcdeEipstTwyZ] # -u --unified=? -U= -C= --context=? -q|--brief -r|--recursive -N|--new-file -x|--exclude=
      -X=read -I= -F= -W|--width= -L|--label= --color=? --side-by-side --suppress-common-lines --ignore-all-space
      --ignore-space-change --ignore-blank-lines --strip-trailing-cr --no-dereference --from-file=read-tree --to-file=read-tree`,
    run: (call) => {
      comparesFiles(call);
      const exclude = call.values("-x").filter((glob) => !glob.includes("/"));
      const filter = {
        ...(exclude.length > 0 && { exclude }),
        ...(!call.has("-r") && { exclude: [...exclude, "/*/*"] }),
      };
      for (const word of call.operands) {
        if (call.kind(word) !== "folder" && !call.has("-r")) call.read(word);
        else call.readTree(word, filter.exclude && { filter });
      }
    },
    examples: () => ({ "diff -u a b": "read a b", "diff -rq src tests": "read src/** tests/**" }),
  },
  {
    name: "sdiff diff3",
    options: "[abBilmsw] -o|--output=write --diff-program=!",
    operands: "read",
    examples: () => ({ "sdiff -o c a b": "write c; read a b" }),
  },
  {
    name: "iconv",
    options: "[cls] -f|--from-code= -t|--to-code= -o|--output=write --list",
    operands: "read",
    examples: () => ({ "iconv -f utf8 -t utf16 -o out README.md": "write out; read README.md" }),
  },
  {
    name: "dos2unix unix2dos mac2unix unix2mac",
    options: "[bfkoqrv] -n|--newfile -i|--info=? -O|--to-stdout",
    run: (call) => {
      for (const [at, file] of call.operands.entries()) {
        if (call.has("-i", "-O") || (call.has("-n") && at % 2 === 0)) call.read(file);
        else call.write(file);
      }
    },
    examples: () => ({ "dos2unix a": "write a", "dos2unix -n a b": "write b; read a" }),
  },
  {
    name: "sd",
    options: "[Fs] -p|--preview -f|--flags= -n=",
    operands: ["text", "text", "write"],
    checksWith: "-p",
    examples: () => ({
      "sd a b README.md": "write README.md",
      "sd -p a b README.md": "read README.md",
    }),
  },
  {
    name: "rename prename file-rename",
    options: "[fv] -n|--no-act|--nono",
    opaque: true,
    run: rename,
    examples: () => ({
      "rename 's/js$/ts/' src/app.js README.md":
        "write src/app.ts; delete src/app.js; read src/app.js; opaque",
      "rename .js .ts src/app.js": "write src/app.ts; delete src/app.js; read src/app.js; opaque",
    }),
  },
  {
    name: "json.tool",
    options: "--sort-keys --indent= --compact --tab --no-ensure-ascii --json-lines",
    operands: ["read", "write"],
    examples: () => ({ "python -m json.tool a": "read a; opaque" }),
  },
  {
    name: "openssl",
    syntax: "single-dash",
    opaque: true,
    options: "-out=write -keyout=write -in=read -key=read -writerand=write",
    examples: () => ({ "openssl rand -hex -out a 8": "write a; opaque" }),
  },
  {
    name: "gpg gpg2 age pandoc xmllint xsltproc",
    opaque: true,
    options: "-o|--output=write -r|--recipient= -f= -t= --xpath=",
    operands: "read",
    examples: () => ({ "xmllint --format -o b a": "write b; read a; opaque" }),
  },
  {
    name: "envsubst",
    opaque: true,
    run: (call) => {
      const template = call.operands[0] ?? call.text();
      call.output = UNKNOWN + secretsNamed(call.shell, template, /\$\{?(\w+)/g);
    },
    examples: () => ({ "echo '$HOME $API_KEY' | envsubst": "show API_KEY; opaque" }),
  },
  {
    name: "ssh-keygen",
    opaque: true,
    options: "-f= -t= -b= -N= -C= [lqyF]",
    run: (call) => call[call.has("-l", "-y", "-F") ? "read" : "write"](call.value("-f") ?? ""),
    examples: () => ({ "ssh-keygen -t ed25519 -f key": "write key; opaque" }),
  },
  {
    name: "cc gcc g++ c++ clang clang++ rustc as ld",
    opaque: true,
    options: "-o=write -I= -L= -l= -D= -W=? -f=? -m=? -O=? -s=? -x= -g=? -p=? -n=? -i=?",
    examples: () => ({ "gcc -O2 -fno-common -o out a.c": "write out; opaque" }),
  },
];

function awk(call: ProgramUse): void {
  const words = [...call.operands];
  const program = call.has("-e", "-f") ? call.values("-e").join("\n") : (words.shift() ?? "");
  const isAssignment = (word: string): boolean => /^\w+=/.test(word);
  const files = words.filter((word) => !isAssignment(word));
  const pairs = [...call.values("-v"), ...words.filter(isAssignment)].map((pair) =>
    pair.split(/=(.*)/s),
  );
  const variables = new Map(pairs.map(([name = "", value = ""]) => [name, value]));
  const given = new Set(variables.values());
  if (files.length === 1) variables.set("FILENAME", files[0] ?? UNKNOWN);
  const { reads, writes, commands } = scanAwkProgram(program, variables);
  // Variables are followed only roughly, so a name that is not spelt out is a guess.
  const computed = writes.some((file) => !program.includes(`"${file}"`) || given.has(file));
  if (!isKnown(program) || commands.length > 0 || computed || call.has("-i"))
    call.opaque("runs-code");
  for (const file of [...reads, ...files]) call.read(file);
  for (const file of writes) call.write(file);
  for (const command of commands) call.script(command);
  if (call.values("-i").some((name) => name.startsWith("inplace")))
    editInPlace(call, files, undefined);
  call.prints(() => {
    const text = inputOf(call, files);
    return text.includes(UNKNOWN)
      ? UNKNOWN
      : fromLines(linesOf(text).map(awkPrint(program, call.value("-F"))));
  });
  if (!program.includes("ENVIRON")) return;
  const marks = secretsNamed(call.shell, program, /\bprint\b[^;}(]{0,80}ENVIRON\["(\w+)"\]/g);
  if (marks !== "") call.output = UNKNOWN + marks;
}

/** Perl's `rename` takes an expression, and util-linux's two strings. */
function rename(call: ProgramUse): void {
  const [first = "", second = ""] = call.operands;
  const isPerl = /^(?:s|y|tr)\W/.test(first);
  const edit = isPerl
    ? substitution(first, true)
    : (file: string) => file.replace(first, () => second);
  if (call.has("-n")) return;
  for (const file of call.operands.slice(isPerl ? 1 : 2)) {
    const to = edit?.(file) ?? UNKNOWN;
    if (to !== file) call.exec(["mv", "--", file, to]);
  }
}
