import { runsFile, runsText } from "../flow/downloads.js";
import { inheritedSecret } from "../flow/variables.js";
import { carriedBy, prints } from "../inline/origins.js";
import { scanInline } from "../inline/scan.js";
import type { Dialect } from "../inline/tokens.js";
import type { Value } from "../inline/values.js";
import { baseName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { UNKNOWN } from "../unknown.js";
import { wipesInOneLiner } from "./data/inline-wipes.js";
import { editInPlace } from "./sed.js";
import { readTestPaths, updatesSnapshots } from "./test-runners.js";

const MAX_ONE_LINER = 1000;
// A project keeps these itself, and each is its framework's command line.
const FRAMEWORK_SCRIPTS =
  "manage.py setup.py artisan console yii spark phinx doctrine rails rake ace".split(" ");

/** Interpreters. All are opaque, and inline code is searched for the files that it names. */
export const interpreters: readonly Program[] = [
  {
    name: "python pypy py ipython",
    syntax: "raw",
    run: python,
    examples: () => ({
      "python3 -c \"open('a', mode='w').write(open('b').read())\"": "write a; read b; opaque",
      "python3 - <<'E'\nfrom pathlib import Path\np = Path('tests') / 'a'\np.write_text('x')\nE":
        "write tests/a; opaque",
      'python3 -c "print(\'open(\\"a\\", \\"w\\")\')  # os.remove(\'b\')"': "opaque",
      "python3 -m json.tool tests/data.json out": "write out; read tests/data.json; opaque",
      "python3 -u scripts/gen.py": "read scripts/gen.py; opaque",
      "python3 --version": "nothing",
    }),
  },
  {
    name: "node nodejs tsx ts-node",
    syntax: "leading",
    options: `-e|--eval= -p|--print|-pe -r|--require= --import= --loader|--experimental-loader= --input-type=
      -C|--conditions= --env-file=read --test --test-update-snapshots --test-reporter= --test-name-pattern=
      --test-reporter-destination= -c|--check -v|--version --run= --title=`,
    run: node,
    examples: () => ({
      "node -e \"require('fs').writeFileSync(['tests', 'a'].join('/'), '')\"":
        "write tests/a; opaque",
      "node -p \"require('./package.json').name\"": "read package.json; opaque",
      "node --test tests/unit": "read tests/unit/**; opaque",
      "node --test --test-update-snapshots": "update-snapshots node; opaque",
      "node apps/cli/dist/pawl.cjs freeze": "read apps/cli/dist/pawl.cjs; pawl freeze; opaque",
      "node --test --test-reporter-destination=stdout --test-reporter-destination=a":
        "write a; opaque",
      "node -v": "nothing",
    }),
  },
  {
    name: "perl ruby",
    syntax: "raw",
    opaque: true,
    run: perl,
    examples: () => ({
      "perl -0777 -pi.bak -e 's/a/b/' README.md":
        "write README.md README.md.bak; read README.md; opaque",
      "perl -lne 'print if /-i/' README.md": "read README.md; opaque",
      'perl -e \'open my $f, ">>", "a" or die; unlink "b"\'': "write a; delete b; opaque",
      "perl -pe 's{unlink \"a\"}{}' README.md": "read README.md; opaque",
      "ruby -e 'File.write(\"a\", 1)'": "write a; opaque",
    }),
  },
  {
    name: "php",
    syntax: "leading",
    opaque: true,
    options: "-r= -d= -f=read -l",
    run: (call) => {
      // With no script before `--`, the code is on standard input.
      const script = call
        .values("-f")
        .concat(call.parsed.dashesAt === 0 ? "-" : [])
        .slice(0, 1);
      runCode(call, "php", call.value("-r"), [...(call.has("-r") ? [] : script), ...call.operands]);
    },
    examples: () => ({ "php -r 'unlink(\"a\");'": "delete a; opaque" }),
  },
  {
    name: "lua luajit Rscript julia tclsh elixir groovy pwsh",
    opaque: true,
    syntax: "leading",
    options: "-e= -c=",
    operands: ["read", "text"],
    run: (call) => {
      const code = call.value("-e", "-c");
      if (code === undefined) runsFile(call, call.operands[0] ?? "-");
      else runsText(call.walk, code);
      printsVariable(call, code ?? "");
    },

    examples: () => ({
      "lua a.lua b": "read a.lua; opaque",
      "lua -e 'print(os.getenv(\"API_TOKEN\"))'": "show API_TOKEN; opaque",
      "julia -e 'println(ENV[\"LANG\"])'": "opaque",
    }),
  },
];

/** For a language that is not scanned. A variable that is given straight to a print still shows. */
function printsVariable(call: ProgramUse, code: string): void {
  const printed =
    /\b(?:print(?:ln)?|puts|inspect|cat)[( ]+(?:\w+\.)?(?:get_?env|fetch_env!?|ENV)[([]["'](\w+)/i;
  const name = printed.exec(code)?.[1];
  call.output = (name && inheritedSecret(call.walk, name)) || UNKNOWN;
}

/** Scans inline code and gives its last value, or else scans the script that the first word names. */
export function runCode(
  call: ProgramUse,
  dialect: Dialect,
  code: string | undefined,
  words: readonly string[],
): Value | undefined {
  const [script = "-", ...args] = words;
  const path = call.path(script);
  call.opaque("runs-code");
  if (code === undefined) runsFile(call, script);
  else runsText(call.walk, code);
  if (code !== undefined && code.length <= MAX_ONE_LINER) wipesInOneLiner(call, code);
  if (code !== undefined) return scanInline(call, code, dialect, words);
  if (script === "-") scanInline(call, call.text(), dialect, args);
  else {
    call.read(script);
    // A script that this line wrote is inline code by another road.
    const written = path !== undefined && call.walk.files.find(path)?.content !== undefined;
    if (written || script === "/dev/stdin")
      scanInline(call, call.text(script), dialect, args, script);
    else if (FRAMEWORK_SCRIPTS.includes(baseName(script))) call.exec([baseName(script), ...args]);
  }
  return undefined;
}

function python(call: ProgramUse): void {
  const words = [...call.args];
  if (words.length === 1 && /^(?:-VV?|--version|-h|--help)$/.test(words[0] ?? "")) return;
  while (/^-./.test(words[0] ?? "")) {
    const [, letter, attached] = /^-[^-cmWX]*([cmWX])(.*)$/s.exec(words.shift() ?? "") ?? [];
    const value = letter && (attached || words.shift());
    if (letter === "c") runCode(call, "python", value ?? "", words);
    if (letter === "m") runModule(call, value ?? "", words);
    if (letter === "c" || letter === "m") return;
  }
  runCode(call, "python", undefined, words);
}

function runModule(call: ProgramUse, name: string, args: readonly string[]): void {
  // A file of that name in the folder would be run in its place.
  call.opaque("runs-code");
  const [action = "", archive = "", ...rest] = args;
  if (name === "zipfile" && action === "-e")
    call.exec(["unzip", "-o", archive, "-d", rest[0] ?? "."]);
  else if (name === "tarfile" && action === "-e")
    call.exec(["tar", "-xf", archive, "-C", rest[0] ?? "."]);
  else if (/^(?:zip|tar)file$/.test(name) && action === "-c")
    call.exec(["tar", "-cf", archive, ...rest]);
  else call.exec([name, ...args]);
}

function node(call: ProgramUse): void {
  const [script = "", ...args] = call.operands;
  if (call.has("-v") && call.args.length === 1) return;
  call.opaque("runs-code");
  for (const file of call.values("--test-reporter-destination"))
    if (!/^std(?:out|err)$/.test(file)) call.write(file);
  if (call.has("--test-update-snapshots")) updatesSnapshots(call);
  if (call.has("--test")) readTestPaths(call, call.operands);
  else if (call.has("-e")) runCode(call, "javascript", call.value("-e"), call.operands);
  else if (call.has("-p")) prints(call, carriedBy(call, runCode(call, "javascript", script, args)));
  else runCode(call, "javascript", undefined, call.operands);
  if (!call.has("-e", "-p", "--test")) runPackageScript(call, script, args);
}

/** A package's own program, started by its file and not by its name. */
export function runPackageScript(call: ProgramUse, script: string, args: readonly string[]): void {
  const path = call.path(script);
  const names = [script, path === undefined ? "" : call.walk.files.real(path)];
  const isPawl = names.some((name) =>
    /(?:^|\/)pawl(?:\.[cm]?js)?$|node_modules\/pawl\//.test(name),
  );
  if (isPawl) call.exec(["pawl", ...args]);
  else if (script.includes("node_modules/")) call.exec([programOf(script), ...args]);
}

/** `node_modules/typeorm/cli.js` is `typeorm`. */
function programOf(script: string): string {
  const name = baseName(script).replace(/\.[cm]?js$/, "");
  const folder = script
    .split("node_modules/")
    .at(-1)
    ?.replace(/^@|\/.*/g, "");
  return /^(?:cli|index|bin)$/.test(name) && folder ? folder : name;
}

function perl(call: ProgramUse): void {
  const dialect = call.name.startsWith("ruby") ? "ruby" : "perl";
  const words = [...call.args];
  const code: string[] = [];
  let [suffix, loops]: [string | undefined, boolean] = [undefined, false];
  while (/^-./.test(words[0] ?? "")) {
    const word = words.shift() ?? "";
    if (word === "--") break;
    // These letters take the rest of their word, so `-pie` has the suffix `e`.
    const [, switches = "", letter, rest = ""] =
      /^-([^eEiIMmFxrCDdV-]*)(.?)(.*)$/s.exec(word) ?? [];
    loops ||= /[npa]/.test(switches);
    if (letter === "i") suffix = rest;
    else if (letter === "e" || letter === "E") code.push(rest || (words.shift() ?? ""));
    else if ((letter === "I" || letter === "r") && rest === "") words.shift();
  }
  runCode(call, dialect, code.length > 0 ? code.join("\n") : undefined, words);
  const files = words.slice(code.length > 0 ? 0 : 1);
  if (loops || suffix !== undefined) for (const file of files) call.read(file);
  if (suffix !== undefined) editInPlace(call, files, suffix);
}
