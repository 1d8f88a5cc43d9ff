import type { TreeFilter } from "@pawl/core";
import { posixSource } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown } from "../unknown.js";
import { printMatches } from "./search-output.js";
import { ignoredNames, rebaseGlobs } from "./tree.js";

const SHARED = `-e|--regexp= -f|--file=read -F|--fixed-strings -i|--ignore-case -v|--invert-match -w|--word-regexp
  -x|--line-regexp -c|--count -l|--files-with-matches -m|--max-count= -o|--only-matching -q|--quiet|--silent
  -n|--line-number -H|--with-filename -A|--after-context= -B|--before-context= -C|--context= -a|--text
  -b|--byte-offset --line-buffered --no-messages`;

const FILE_TYPES: Readonly<Record<string, string>> = {
  js: "js jsx mjs cjs vue",
  ts: "ts tsx mts cts",
  py: "py pyi",
  go: "go",
  rust: "rs",
  md: "md markdown mdx",
  java: "java jsp properties",
};

/** Programs that search files for text. */
export const searchers: readonly Program[] = [
  {
    name: "grep egrep fgrep ggrep zgrep bzgrep xzgrep",
    inert: true,
    options: `${SHARED} # [GIsTUy] -E|--extended-regexp -P|--perl-regexp -r|--recursive -R|--dereference-recursive
      --files-without-match|-L -h|--no-filename --null|-Z -z|--null-data --include= --exclude= --exclude-dir=
      --exclude-from=read --color|--colour=? --binary-files= -d|--directories= -D= --label= --group-separator=
      --no-group-separator`,
    run: grep,
    examples: () => ({
      "grep -n -e -r README.md": "read README.md",
      "grep -rn x --include='*.ts' --exclude-dir=build": "read ./**(*.ts,!build)",
      "grep x tests": "nothing",
      "grep -q ^TOKEN= .env || echo TOKEN=1 >> .env": "read .env; opaque",
      "grep -q ^DEBUG= .env || echo DEBUG=1 >> .env": "write .env; read .env",
      "grep -rl 'v[01]' tests/unit src/app.js | xargs rm":
        "delete src/app.js tests/unit/util.test.js; read src/app.js tests/unit/**; opaque",
      "grep -rl helper . --include='*.js' | xargs rm":
        "delete src/tests-helpers/make.js; read ./**(*.js); opaque",
      "ls src/*.js | grep -v app | xargs rm":
        "delete src/util.js; list src/app.js src/util.js; opaque",
    }),
  },
  {
    name: "rg",
    options: `${SHARED} [NpsUV] -S|--smart-case -P|--pcre2 -I|--no-filename --files-without-match --null|-0 -L|--follow
      -g|--glob= --iglob= -t|--type= -T|--type-not= -.|--hidden -u|--unrestricted --no-ignore --no-ignore-vcs --files
      -r|--replace= -M|--max-columns= -j|--threads= -E|--encoding= -d|--max-depth= --max-filesize= --sort= --sortr=
      --color= --colors= --heading --json --vimgrep --column --trim --stats --count-matches --multiline
      --multiline-dotall --case-sensitive --passthru --pretty --type-list --type-add= --engine= --no-config --crlf
      --max-columns-preview --ignore-file=read --context-separator= --pre=! --pre-glob= --hostname-bin=! -z|--search-zip`,
    run: ripgrep,
    examples: () => ({
      "rg foo .": "read ./**(!.env,!build,!*.log,!.*)",
      "rg -uu foo tests -g '!tests/unit/**'": "read tests/**(!/unit/**)",
      "rg -tpy --no-ignore foo src": "read src/**(*.py,*.pyi)",
      "rg --files tests": "list tests/**(!.env,!build,!*.log,!.*)",
      "ps | rg foo": "nothing",
      "rg --pre ./x foo README.md": "read README.md; opaque",
    }),
  },
  {
    name: "ag ack",
    options: "[cilLnoQrsSuvw] -A= -B= -C=? -G= --ignore= --hidden --pager=!",
    run: (call) => {
      const words = call.operands.slice(1);
      for (const word of words.length > 0 ? words : ["."]) call.readTree(word);
    },
    examples: () => ({ "ag foo src": "read src/**" }),
  },
];

function grep(call: ProgramUse): void {
  const recursive = call.has("-r", "-R") || call.value("-d") === "recurse";
  const named = call.operands.slice(call.has("-e", "-f") ? 0 : 1);
  const words = named.length === 0 && recursive ? [""] : named;
  // `--exclude` is for files alone, and both kinds match only the last part of a name.
  const files = call.values("--exclude").filter((glob) => glob.includes("."));
  const folders = call.values("--exclude-dir").map((glob) => glob.replace(/\/$/, ""));
  const exclude = [...files, ...folders].filter((glob) => isKnown(glob) && !glob.includes("/"));
  const filter = filterOf(call.values("--include"), exclude, false);
  for (const word of words) {
    if (recursive) call.readTree(word || ".", filter && { filter });
    else if (call.kind(word) !== "folder") call.read(word);
  }
  const extended = call.has("-E", "-P") || call.name === "egrep";
  printMatches(
    call,
    words,
    () => (recursive ? (filter ?? {}) : undefined),
    (pattern) => (call.has("-P") ? pattern : posixSource(pattern, extended)),
  );
}

function ripgrep(call: ProgramUse): void {
  const named = call.operands.slice(call.has("-e", "-f", "--files") ? 0 : 1);
  const searchesHere =
    named.length === 0 && (call.shell.stdin === undefined || call.has("--files"));
  const words = searchesHere ? [""] : named;
  if (call.has("-V", "--type-list")) return;
  for (const word of words) {
    const filter = call.mayBeFolder(word || ".") ? ripgrepFilter(call, word) : undefined;
    call.readTree(word || ".", {
      ...(filter && { filter }),
      ...(call.has("--files") && { namesOnly: true }),
    });
  }
  printMatches(
    call,
    words,
    (word) => ripgrepFilter(call, word) ?? {},
    (pattern) => pattern,
  );
}

function ripgrepFilter(call: ProgramUse, word: string): TreeFilter | undefined {
  const globs = call.values("-g");
  const types = call
    .values("-t")
    .map((type) => FILE_TYPES[type]?.split(" ").map((ending) => `*.${ending}`) ?? ["*"]);
  const wanted = [
    ...globs.filter((glob) => !glob.startsWith("!")),
    ...(call.has("--iglob") ? ["*"] : []),
  ];
  // A later glob wins over an earlier one, and any that matches wins over the rules for skipping.
  const lastWanted = globs.findLastIndex((glob) => !glob.startsWith("!"));
  const unwanted = globs
    .slice(lastWanted + 1)
    .filter(isKnown)
    .map((glob) => glob.slice(1));
  const level = call.parsed.given.filter(({ option }) => option.name === "-u").length;
  const honoursIgnores =
    level === 0 && wanted.length === 0 && !call.has("--no-ignore", "--no-ignore-vcs");
  const include = [...rebaseGlobs(call, word, wanted, "*"), ...types.flat()];
  const exclude = [
    ...(honoursIgnores ? ignoredNames(call) : []),
    ...rebaseGlobs(call, word, unwanted),
  ];
  return filterOf(include, exclude, include.length === 0 && level < 2 && !call.has("--hidden"));
}

function filterOf(
  include: string[],
  exclude: string[],
  skipsHidden: boolean,
): TreeFilter | undefined {
  const narrows = include.length > 0 && !include.includes("*") && include.every(isKnown);
  const filter = {
    ...(narrows && { include }),
    ...(exclude.length > 0 && { exclude }),
    ...(skipsHidden && { skipsHidden }),
  };
  return Object.keys(filter).length > 0 ? filter : undefined;
}
