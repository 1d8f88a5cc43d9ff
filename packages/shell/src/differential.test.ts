import fc from "fast-check";
import { expect, test } from "vitest";
import { classifyShell } from "./index.js";
import { observer } from "./observe.test-support.js";
import { archivers } from "./programs/archivers.js";
import { builtins } from "./programs/builtins.js";
import { compressors } from "./programs/compressors.js";
import { copiers } from "./programs/copiers.js";
import { fileChangers } from "./programs/file-changers.js";
import { filters } from "./programs/filters.js";
import { builtInPrograms } from "./programs/index.js";
import { printers } from "./programs/printers.js";
import { searchers } from "./programs/search.js";
import { sed } from "./programs/sed.js";
import { variableBuiltins } from "./programs/variable-builtins.js";
import { mappers, quoteWord } from "./programs/xargs.js";
import { sampleRepository } from "./sample.test-support.js";
import { grammarOf } from "./spec/options.js";

const sample = sampleRepository();
const observe = observer(sample);

// For a longer hunt: PAWL_SEED=7 PAWL_RUNS=2000 npx vitest run differential
const settings = {
  seed: Number(process.env.PAWL_SEED ?? 1),
  numRuns: Number(process.env.PAWL_RUNS ?? 80),
};

/** Only lines whose list is claimed to be complete are run, and every name in them is relative. */
function claimsAll(line) {
  const { kind, operations } = classifyShell(line, {
    cwd: sample.root,
    home: sample.env.HOME,
    reader: sample.reader,
  });
  // `shuf -r` never ends.
  return !/shuf.* -r/.test(line) && kind !== "opaque" && operations.length === 0;
}

function expectNothingUnlisted(line) {
  const { changed, listed } = observe(line);
  expect(changed.filter((file) => !listed.includes(file))).toEqual([]);
}

const local = [
  ...builtins,
  ...variableBuiltins,
  ...printers,
  ...filters,
  ...fileChangers,
  ...copiers,
  ...searchers,
  ...archivers,
  ...mappers,
  compressors,
  sed,
];
const examples = local
  .flatMap((spec) => Object.keys(spec.examples?.() ?? {}))
  // These would leave files that the clean-up cannot remove.
  .filter((line) => !/^(?:chattr|chown) /.test(line) && claimsAll(line));

const FILES = [
  "README.md",
  "list.txt",
  "tests/data.json",
  "data-link.json",
  "src/app.js",
  "new",
  "docs/new",
];
const FOLDERS = ["tests", "tests/", "docs", "spec", "spec/", "src/.", "build/stage/tests", "new/"];
const path = fc.constantFrom(...FILES, ...FILES, ...FOLDERS, "src/*.js", "{new,list.txt}");

/** A call of a program with options drawn from its spec. */
function callOf(name, first = "") {
  const spec = builtInPrograms().find((each) => each.name.split(/\s+/).includes(name));
  const options = [...grammarOf(spec?.options)].filter(([spelling]) => spelling !== "#");
  const option = fc
    .tuple(
      fc.constantFrom(["", { takes: "nothing" }], ...options),
      fc.constantFrom("1", "644", "docs", "new", "README.md"),
    )
    .map(([[spelling, { takes }], value]) =>
      takes === "value" ? `${spelling} ${value}` : spelling,
    );
  return fc
    .tuple(fc.array(option, { maxLength: 3 }), fc.array(path, { minLength: 1, maxLength: 3 }))
    .map(([given, paths]) => [name, ...given, first, ...paths].join(" "));
}

const call = fc.oneof(
  ..."cp cp cp mv mv ln ln install rm rmdir mkdir touch truncate shred tee sort uniq shuf xxd cat gzip xz bzip2 zstd zip rsync diff iconv"
    .split(" ")
    .map((name) => callOf(name)),
  callOf("sed", "s/v1/v2/"),
  callOf("grep", "v1"),
  callOf("unzip", "tests.zip"),
  callOf("patch", "--dry-run -i tests.patch"),
  fc
    .tuple(
      fc.constantFrom("echo x >", "echo x >>", "cd", "chmod -R 700", "chmod +x", "test -e"),
      path,
    )
    .map((words) => words.join(" ")),
);

const FORMS: ((a: string, b: string) => string)[] = [
  (a, b) => `${a}\n${b}`,
  (a, b) => `${a}\n${b}`,
  (a, b) => `{ ${a}\n} && { ${b}\n}`,
  (a, b) => `{ ${a}\n} || { ${b}\n}`,
  (a, b) => `(${a}\n)\n${b}`,
  (a, b) => `if ${a}\nthen ${b}\nfi`,
  (a, b) => `f() { ${a}\n}\n${b}\nf`,
  (a, b) => `for i in 1 2; do ${a}\ndone\n${b}`,
  (a, b) => `x=$(${a}\n)\n${b}`,
  (a, b) => `eval ${quoteWord(a)}\n${b}`,
  (a, b) => `env -C tests bash -c ${quoteWord(a)}\n${b}`,
  (a, b) => `{ ${a}\n} | { ${b}\n}`,
  (a, b) => `{ ${a}\n} &\n${b}\nwait`,
  (a, b) => `{ ${a}\n} > new\n${b}`,
  (a, b) => `trap ${quoteWord(a)} EXIT\n${b}`,
];

function composed(part) {
  const pair = (left, right) =>
    fc.tuple(fc.constantFrom(...FORMS), left, right).map(([form, a, b]) => form(a, b));
  return fc.oneof(pair(part, part), pair(pair(part, part), part));
}

test.each([
  ["single calls with options from the specs", call],
  ["the specs' examples, composed", composed(fc.constantFrom(...examples))],
  ["calls that act on what earlier ones left", composed(call)],
])("real bash changes no file that the effect does not list: %s", (_name, lines) => {
  fc.assert(fc.property(lines.filter(claimsAll), expectNothingUnlisted), {
    ...settings,
    endOnFailure: true,
  });
});

test("the comparison sees a change that is not listed", () => {
  const { changed, listed } = observe(
    "echo 'echo x > made' > $HOME/hidden; env -i PATH=$PATH sh $(ls -S $HOME/hidden)",
  );
  expect({ changed, listed }).toEqual({ changed: ["made"], listed: [] });
});
