import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";

const UPDATE_FLAG =
  /^--(?:update-?snapshots?(?:=(?!none|false)\w+)?|snapshot-update|update|update-golden|force-regen|regen-all|inline-snapshot=.*(?:fix|create|update).*|bless|accept)$/i;
const UPDATE_VARIABLES = [
  "UPDATE_SNAPSHOTS",
  "UPDATE_SNAPSHOT",
  "UPDATE_SNAPS",
  "INSTA_UPDATE",
  "UPDATE_EXPECT",
  "UPDATE_GOLDEN",
  "SNAPSHOT_UPDATE",
  "TAP_SNAPSHOT",
];

/** Test runners. They read the paths that they are given, and may be told to rewrite snapshots. */
export const testRunners: readonly Program[] = [
  {
    name: "jest vitest ava playwright tap react-scripts",
    opaque: true,
    options: `-u -t|--testNamePattern= -c|--config= -g|--grep= --project= --reporter= --exclude= --root=
      --testPathIgnorePatterns= --outputFile=write --dir= --coverageDirectory=write-tree`,
    run: (call) => runTests(call, call.has("-u")),
    examples: () => ({
      "jest -u": "update-snapshots jest; opaque",
      "npx vitest run --update tests/unit": "read tests/unit/**; update-snapshots vitest; opaque",
      "vitest run tests/app.test.js -u":
        "read tests/app.test.js; update-snapshots vitest tests/app.test.js; opaque",
      "jest -u tests/app.test.js other": "read tests/app.test.js; update-snapshots jest; opaque",
      "jest --updateSnapshot=false": "opaque",
      "jest -t -u": "opaque",
    }),
  },
  {
    name: "pytest py.test",
    opaque: true,
    options: `[qsvx] -k= -m= -p= -c= -o= -n= -W= -r= --ignore= --ignore-glob= --deselect= --rootdir= --cov=? --tb=
      --junitxml|--junit-xml=write --basetemp=delete-tree --cov-report= --cov-config= --html=write`,
    run: (call) => runTests(call),
    examples: () => ({
      "python -m pytest -k tests tests/app.test.js::one": "read tests/app.test.js; opaque",
      "pytest --ignore tests/unit tests": "read tests/**(!/unit); opaque",
      "pytest --snapshot-update": "update-snapshots pytest; opaque",
      "pytest --basetemp=tests": "delete tests/**; opaque",
    }),
  },
  {
    name: "mocha jasmine tape rspec phpunit bats unittest nose2 cypress",
    opaque: true,
    options: "-g|--grep= -R|--reporter= --ignore|--exclude= -k=",
    run: (call) => runTests(call),
    examples: () => ({ "mocha tests/app.test.js": "read tests/app.test.js; opaque" }),
  },
];

function runTests(call: ProgramUse, updates = false): void {
  readTestPaths(call, call.operands);
  if (updates || asksToUpdate(call, call.args)) updatesSnapshots(call, call.operands);
}

export function asksToUpdate(call: ProgramUse, args: readonly string[]): boolean {
  const byVariable = UPDATE_VARIABLES.some(
    (name) => !/^(?:|0|no|false|new)$/.test(call.shell.value(name) ?? ""),
  );
  return byVariable || args.some((arg) => UPDATE_FLAG.test(arg));
}

/** `operands` pick the tests. Any that is not a file is a folder or a filter, and may pick more. */
export function updatesSnapshots(call: ProgramUse, operands: readonly string[] = []): void {
  const named = operands.filter((word, at) => at > 0 || !/^(?:run|test)$/.test(word));
  const areFiles = named.length > 0 && named.every((word) => call.kind(word) === "file");
  const only = areFiles && { tests: named.flatMap((word) => call.path(word) ?? []) };
  call.operation({ type: "update-snapshots", dir: call.dir, runner: call.program, ...only });
}

/** Other operands are names or filters, so only those that exist, or look like paths, count. */
export function readTestPaths(call: ProgramUse, words: readonly string[]): void {
  for (const word of words) {
    const path = (word.split("::")[0] ?? "").replace(/\/+$/, "");
    if (path === "." || (call.kind(path) === undefined && !path.includes("/"))) continue;
    const ignored = call
      .values("--ignore", "--exclude")
      .filter((other) => other.startsWith(`${path}/`));
    const exclude = ignored.map((other) => other.slice(path.length));
    if (call.kind(path) !== "folder") call.read(path);
    else call.readTree(path, exclude.length > 0 ? { filter: { exclude } } : undefined);
  }
}
