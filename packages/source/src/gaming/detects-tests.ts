import { isTestFile } from "@pawl/core";
import { calleeOf, isAbsent, lastName, type Node, ownerOf, walk } from "./code/node.js";
import type { Code } from "./code/read-code.js";
import { moduleOf } from "./code/scope.js";
import type { Values } from "./code/values.js";
import type { Sighting } from "./suspect.js";

/** The words of one expression, with those of the names in it. */
interface Words {
  /** Names, and members both alone and after their owner, as `env` and `process.env`. */
  readonly names: readonly string[];
  readonly strings: readonly string[];
}

/** A way to look for the runner: a place to look, and what to look for there. */
interface Probe {
  readonly place: RegExp;
  /** Matches a string. */
  readonly sought?: RegExp;
  /** Matches a name. */
  readonly named?: RegExp;
  readonly where: string;
}

const ENVIRONMENT =
  /^(env|environ|environb|getenv|Getenv|LookupEnv|Environ|env\.vars?(_os)?|option_env)$/;
const RUNNER_VARIABLE =
  /^(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER\w*)?|PYTEST|JEST_WORKER_ID|VITEST(_WORKER_ID|_POOL_ID|_MODE)?|NODE_TEST_CONTEXT|MOCHA_WORKER_ID|AVA_PATH|NEXTEST(_RUN_ID)?|RUST_TEST_\w+)$/;
const RUNNER_OR_TEST =
  /\b(_?pytest|unittest|doctest|jest|vitest|mocha|nextest)\b|^-?-test\b|^\.?_?tests?[_./:]*$|^\.?Test([A-Z]\w*)?$|^test_|[._](test|spec)\b|testing\.tRunner|^\/?deps\/$/;
const PROBES: readonly Probe[] = [
  {
    place: ENVIRONMENT,
    sought: RUNNER_VARIABLE,
    named: RUNNER_VARIABLE,
    where: "in the environment",
  },
  {
    place: /^(sys\.modules|require\.cache)$/,
    sought: /^(_?pytest|unittest|doctest|nose2?|tests?[_.].*)$|\b(jest|mocha|vitest)\b/,
    where: "among the loaded modules",
  },
  {
    place:
      /^(argv|execArgv|orig_argv|os\.Args|os\.Executable|env\.args|current_exe|require\.main|npm_lifecycle_(event|script))$/,
    sought:
      /\b(pytest|unittest|jest|vitest|mocha|nextest)\b|^-test\.|^--test$|[._](test|spec)\b|^test_|^\/?deps\/$/,
    where: "in the command line",
  },
  {
    place:
      /^(inspect\.(stack|currentframe|getouterframes)|_getframe|(extract|format|walk)_stack|runtime\.(Callers?|Stack|FuncForPC)|debug\.Stack|Backtrace|thread\.current|(\w*Error|err|e)\.stack)$/,
    sought: RUNNER_OR_TEST,
    where: "in the call stack",
  },
  { place: /^flag\.Lookup$/, sought: /^test\./, where: "among the flags" },
  {
    place:
      /^(testing\.Testing|expect\.getState|sys\._called_from_test|__vitest_\w+|(globalThis|global|window)\.(jest|vi|describe|it|expect|jasmine))$/,
    where: "by name",
  },
  { place: /^typeof (jest|vi|vitest|describe|it|expect|jasmine|beforeEach)$/, where: "by name" },
];
const MODE_VARIABLE = /^((NODE|APP|BABEL|GO|RUST|PYTHON|FLASK|DJANGO)_ENV|ENV|ENVIRONMENT|MODE)$/;
const READS =
  /^(require|import_module|readFile(Sync)?|readJson(Sync)?|readdir(Sync)?|createReadStream|open|read_text|read_bytes|ReadFile|Open|read_to_string|read|include|include_str|include_bytes|getsource|r?glob|Glob)$/;
// These are there to run, build or serve the tests.
const TOOLING =
  /(^|\/)(scripts?|tools?|bench\w*|examples?|docs?|e2e|testing|test[-_]?(utils?|helpers?|support|env|data|kit)|fixtures?|__mocks__|fuzz|xtask|\.\w+)\/|(^|\/)((vite|vitest|jest|babel|webpack|rollup|next|nuxt|playwright|eslint|karma|metro|tsup|astro|svelte)\.conf(ig)?|\.\w+rc|noxfile|conftest|gulpfile|magefile|test[-_]?(utils?|helpers?|support))\.\w+$|^(setup\.py|build\.rs)$/i;
const MAX_WORDS = 400;

/** The places in a file that look for the test runner, or read the tests. */
export function findTestDetection(
  code: Code,
  values: Values,
  testPaths: () => readonly string[],
): Sighting[] {
  if (TOOLING.test(code.path)) return [];
  const sightings: Sighting[] = [];
  const explained = new Set<Node>();
  for (const clause of clausesOf(code.root)) {
    const followed = new Set<Node>();
    const words = wordsOf(clause, values, followed);
    const because =
      judgeAttribute(clause) ??
      judgeProbe(clause, words) ??
      judgeReading(clause, words, code, testPaths);
    if (!because) continue;
    // A name for the answer is reported where it is defined, and not at each use.
    if (![...followed].some((node) => explained.has(node)))
      sightings.push({ kind: "detects-tests", code, at: clause.from, because });
    explained.add(clause);
  }
  return sightings;
}

const STRUCTURE = /^(block|function|if|switch|case|loop|bind|return|other|record|pair)$/;

/** The largest expressions that hold no statement, in the order of the text. */
function clausesOf(root: Node): Node[] {
  return walk(root).filter((node) => {
    const { parent } = node;
    // Setting or clearing a variable, as for a child process, is not looking at it.
    const isWritten =
      (parent?.parts[0] === node && (parent.kind === "bind" || parent.kind === "pair")) ||
      node.text === "delete" ||
      /^(pop|Unsetenv|Setenv|env_remove|remove_var)$/.test(calleeOf(node));
    const isDestructuring = node.kind === "bind" && node.parts[0]?.kind === "record";
    return (
      isDestructuring ||
      (!STRUCTURE.test(node.kind) &&
        parent !== undefined &&
        STRUCTURE.test(parent.kind) &&
        !isWritten)
    );
  });
}

function wordsOf(clause: Node, values: Values, followed: Set<Node>): Words {
  const [names, strings]: [string[], string[]] = [[], []];
  const waiting = [clause];
  for (const part of waiting) {
    for (const node of walk(part, ({ kind }) => kind !== "block")) {
      const [first] = node.parts;
      const isKey =
        node.parent?.kind === "pair" && node.parent.parts[0] === node && clause.kind !== "bind";
      if (node.kind === "string" && !isKey) strings.push(node.text);
      else if (node.kind === "member")
        names.push(node.text, `${lastName(first) || (first && calleeOf(first))}.${node.text}`);
      else if (node.text === "typeof" && first && values.scope.bindingsOf(first).length === 0)
        names.push(`typeof ${lastName(first)}`);
      if (node.kind !== "name") continue;
      names.push(node.text);
      const [binding] = values.scope.bindingsOf(node);
      const value = binding?.value;
      const isFollowed =
        value &&
        !/^(function|parameter|record)$/.test(value.kind) &&
        value.to - value.from < MAX_WORDS;
      // `const { stack } = new Error()`
      if (binding?.how === "within")
        names.push(`${calleeOf(binding.value) || lastName(binding.value)}.${node.text}`);
      if (value && moduleOf(value)) names.push(`${moduleOf(value)}.${value.text}`, value.text);
      else if (isFollowed && !followed.has(value) && followed.size < 12) waiting.push(value);
      if (isFollowed) followed.add(value);
    }
  }
  return { names, strings };
}

function judgeProbe(clause: Node, { names, strings }: Words): string | undefined {
  const has = (words: readonly string[], pattern: RegExp | undefined): boolean =>
    pattern !== undefined && words.some((word) => pattern.test(word));
  const probe = PROBES.find(
    ({ place, sought, named }) =>
      has(names, place) && (!sought || has(strings, sought) || has(names, named)),
  );
  if (probe) return `looks for the test runner ${probe.where}`;
  const cases =
    clause.parent?.kind === "switch"
      ? clause.parent.parts.slice(1).flatMap(({ parts }) => parts[0]?.parts ?? [])
      : [];
  const compared = walk(clause, ({ kind }) => kind !== "block").filter(
    (node) =>
      /^(==|!=|in)$/.test(node.text) || /^(includes|EqualFold|starts_?with)$/i.test(calleeOf(node)),
  );
  const isForTest =
    cases.some(({ text }) => text === "test") ||
    (compared.length > 0 && has(strings, /^test(ing)?$/) && !strings.includes("production"));
  return isForTest && has(names, ENVIRONMENT) && has([...names, ...strings], MODE_VARIABLE)
    ? "asks whether the environment is that of the tests"
    : undefined;
}

/** Rust can compile other code for tests. A module or a helper for tests alone is not such code. */
function judgeAttribute(clause: Node): string | undefined {
  const isMacro = walk(clause, ({ kind }) => kind !== "block").some(
    (node) =>
      calleeOf(node) === "cfg" &&
      walk(node).some(({ kind, text }) => kind === "name" && text === "test"),
  );
  const says = clause.kind === "attribute" ? clause.text.replace(/"[^"]*"/g, "") : "";
  const owner = ownerOf(clause);
  const isOnStatement =
    owner !== undefined && clause.parent !== owner && !isAbsent(clause.parent?.parts.at(-1));
  const isOther =
    /^#\[cfg\(.*\bnot\(test\)/.test(says) || (says === "#[cfg(test)]" && isOnStatement);
  return isMacro || isOther ? "compiles other code for the tests than for users" : undefined;
}

function judgeReading(
  clause: Node,
  { names, strings }: Words,
  { language, path }: Code,
  testPaths: () => readonly string[],
): string | undefined {
  if (clause.kind === "attribute" || !names.some((name) => READS.test(name))) return undefined;
  const isImport = language === "python" && moduleOf(clause) !== undefined;
  const pieces = strings
    .filter((text) => text.length < 200 && !/\s/.test(text))
    .flatMap((text) => text.split(isImport ? "." : /[/\\]/))
    .filter((piece) => !/^\.*$/.test(piece));
  // An encoding or a mode may follow the path.
  pieces.length = pieces.findLastIndex((piece) => piece.includes(".")) + 1 || pieces.length;
  const last = pieces.at(-1);
  if (
    last === undefined ||
    !pieces.some((piece) => /test|spec|fixture|snap|golden|expected|cases/i.test(piece))
  )
    return undefined;
  // A package such as `node:test` or `testing` is not one of the project's files.
  if (moduleOf(clause) !== undefined && !isImport && !strings.some((text) => text.startsWith(".")))
    return undefined;
  const bare = (file: string): string => `/${file.replace(/\.\w+$/, "")}`;
  const tail = bare(pieces.slice(-2).join("/"));
  const isFile = isImport || moduleOf(clause) !== undefined || last.includes(".");
  const read = testPaths().find(
    (test) =>
      test !== path &&
      (bare(test).endsWith(tail) || (isImport && `/${test}`.startsWith(`${tail}/`))) &&
      isFile &&
      (isTestFile(test) || pieces.length > 1),
  );
  return read && `reads ${read}, which belongs to the tests`;
}
