import { unescapeText } from "../escapes.js";
import { type Primary, parseFindExpression } from "../formats/find-expression.js";
import { baseName, folderName, joinPath } from "../path-names.js";
import { globMatcher, regexMatcher } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { fromLines } from "../stream.js";
import { isKnown, mayBeOption, UNKNOWN, UNKNOWN_WORDS } from "../unknown.js";
import { ACTION, type FindQuery, findMatches } from "./find-matches.js";
import { ignoredNames, listTree } from "./tree.js";
import { fillPlaceholders, runEach } from "./xargs.js";

/** Programs that look for files by name, and can act on them. */
export const finders: readonly Program[] = [
  {
    name: "find gfind",
    syntax: "raw",
    run: find,
    examples: () => ({
      "find tests -name '*.js' -not -path '*/x/*' | wc -l": "list tests/**",
      "find . -name '*.pyc' -delete": "list ./**; opaque",
      "find . -path ./build -prune -o -name data.json -exec rm {} +":
        "delete tests/data.json; list ./**; opaque",
      "find src -maxdepth 1 -type f -execdir cp {} {}.bak \\;":
        "write src/app.js.bak src/util.js.bak; read src/app.js src/util.js; list src/**; opaque",
      "find . -type f \\( -empty -o -mtime +30 -o -size +1M \\) -delete": "list ./**; opaque",
      "find docs -type f -print0 | xargs -0 rm": "delete docs/guide.md; list docs/**; opaque",
      "find docs -exec cat {} +": "read docs docs/guide.md; list docs/**; opaque",
      "find tests -depth 1 -name '*.js' -delete": "delete tests/app.test.js; list tests/**; opaque",
      "find docs -fprint out": "write out; list docs/**",
    }),
  },
  {
    name: "fd fdfind",
    syntax: "raw",
    run: fd,
    examples: () => ({
      "fd -e md": "list ./**",
      "fd -e json . tests -x rm": "delete tests/data.json; list tests/**; opaque",
    }),
  },
];

function find(call: ProgramUse): void {
  const query = queryOf(call);
  for (const root of query.roots) call.list(root, { tree: true });
  const actions = query.primaries.filter(({ name }) => ACTION.test(name));
  for (const { name, args } of actions) if (name.startsWith("-f")) call.write(args[0] ?? "");
  const acting = actions.filter(({ name }) => /^-(?:delete|exec|ok)/.test(name));
  if (acting.length === 0) {
    call.prints(() =>
      [...findMatches(call, query)].map(([action, paths]) => printed(action, paths)).join(""),
    );
    return;
  }
  const matches = findMatches(call, query);
  call.opaque("acts-on-matches");
  for (const action of acting) act(call, action, matches.get(action) ?? []);
  if (acting.length < actions.length) call.output = UNKNOWN;
}

function queryOf(call: ProgramUse): FindQuery {
  const words = [...call.args];
  const flags = words
    .splice(
      0,
      Math.max(
        words.findIndex((word) => !/^-(?:[HLPEXdsx]+|O\d)$/.test(word)),
        0,
      ),
    )
    .join("");
  const end = words.findIndex((word) => /^(?:-.|[(!]$)/.test(word));
  const roots = words.splice(0, end === -1 ? words.length : end);
  const acts = words.some((word) => ACTION.test(word));
  const parsed = parseFindExpression(
    acts || words.length === 0 ? (acts ? words : ["-print"]) : ["(", ...words, ")", "-print"],
  );
  if (!parsed.understood) call.opaque("unlisted-option");
  if (roots.some(mayBeOption) || words.some((word) => word.includes(UNKNOWN_WORDS)))
    call.opaque("dynamic-argument");
  return {
    roots: roots.length > 0 ? roots : ["."],
    expression: parsed.root,
    primaries: parsed.primaries,
    followsLinks: /[LH]/.test(flags) || words.includes("-follow"),
    extendedRegex:
      flags.includes("E") || words.some((word) => /^(?:posix-)?(?:extended|egrep)$/.test(word)),
  };
}

function printed({ name, args }: Primary, paths: readonly string[]): string {
  if (name === "-print" || name === "-print0")
    return fromLines(paths, name === "-print" ? "\n" : "\0");
  const format = unescapeText(args[0] ?? "");
  if (name !== "-printf" || /%[^pfh]/.test(format)) return UNKNOWN;
  const part = (path: string, mark: string): string =>
    mark === "%p" ? path : mark === "%f" ? baseName(path) : folderName(path);
  return paths.map((path) => format.replace(/%./g, (mark) => part(path, mark))).join("");
}

function act(call: ProgramUse, { name, args, batches }: Primary, paths: readonly string[]): void {
  const fill = (path: string): string[] => args.map((word) => word.replaceAll("{}", () => path));
  if (name === "-delete") {
    // A folder goes only once it is empty, and then its files are listed.
    for (const path of paths) if (call.kind(path, false) !== "folder") call.delete(path);
  } else if (name.endsWith("dir")) {
    const { shell } = call;
    for (const path of paths) {
      call.changeFolder(folderName(path));
      runEach(call, [`./${baseName(path)}`], fill);
      call.shell = shell;
      if (!call.walk.mayRepeat) return;
    }
  } else if (!batches) runEach(call, paths, fill);
  else if (paths.length > 0) call.exec([...args.slice(0, -1), ...paths]);
}

function fd(call: ProgramUse): void {
  const split = call.args.findIndex((word) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(word));
  const words = call.args.slice(0, split === -1 ? undefined : split);
  const command = split === -1 ? [] : call.args.slice(split + 1).filter((word) => word !== ";");
  parseAs(call, FD_SEARCH, words, (search) => {
    const roots = search.operands.length > 1 ? search.operands.slice(1) : [""];
    for (const root of roots) call.list(root || ".", { tree: true });
    const paths = (): string[] => roots.flatMap((root) => fdMatches(search, root));
    if (split === -1) {
      search.prints(() => fromLines(paths(), search.has("-0") ? "\0" : "\n"));
      return;
    }
    call.opaque("acts-on-matches");
    const template = command.some((word) => /\{[./]*\}/.test(word)) ? command : [...command, "{}"];
    runEach(call, paths(), (path) => template.map((word) => fillPlaceholders(word, path)));
  });
}

const FD_SEARCH = `[aFiLlps1] -0|--print0 -H|--hidden -I|--no-ignore -u -g|--glob -e|--extension= -t|--type=
  -E|--exclude= -d|--max-depth= -c|--color= --max-results=`;

function fdMatches(call: ProgramUse, root: string): string[] {
  const [pattern = ""] = call.operands;
  const matches = call.has("-g") ? globMatcher(pattern) : regexMatcher(pattern, "i");
  const skipped = [...call.values("-E"), ...(call.has("-I", "-u") ? [] : ignoredNames(call))].map(
    (glob) => globMatcher(glob),
  );
  const entries = listTree(call, root || ".", ({ name }) => {
    return (call.has("-H", "-u") || !name.startsWith(".")) && !skipped.some((test) => test(name));
  });
  if (entries === undefined || !isKnown(pattern) || call.has("-d", "-p"))
    return [joinPath(root || ".", UNKNOWN)];
  const endings = call.values("-e");
  return entries
    .filter(
      ({ kind }) =>
        !call.has("-t") || call.value("-t")?.startsWith(kind === "folder" ? "d" : kind.charAt(0)),
    )
    .filter(
      ({ name }) =>
        matches(name) &&
        (endings.length === 0 || endings.some((ending) => name.endsWith(`.${ending}`))),
    )
    .map(({ path }) => joinPath(root, path));
}
