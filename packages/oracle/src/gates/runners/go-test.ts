import { join } from "node:path";
import { shellWord } from "@pawl/text";
import type { Runner } from "./runner.js";

const UNFINISHED = "pawl: the tests did not run to their end";

/**
 * Runs one package's tests. Their results are printed text, which the code under test can print
 * too. But this log, which `go test` asks for itself when it caches, is written only as they end.
 */
const exec = (logs: string): string => `#!/bin/sh
log=${shellWord(logs)}/$$.log
binary=$1
shift
"$binary" "-test.testlogfile=$log" "$@" || { code=$?; rm -f "$log"; exit $code; }
[ -s "$log" ] || echo "${UNFINISHED}"
rm -f "$log"
`;

/** Stands in for `go test`: runs it with `-json`, records the events and prints the usual text. */
const PROBE = String.raw`
const { spawn } = require("node:child_process");
const record = require("./record.cjs");
record.open();
record.write({ is: "start", runner: "go test" });

const UNFINISHED = "${UNFINISHED}";
const given = process.argv.slice(3);
const { GOFLAGS = "", GOOS, GOARCH } = process.env;
const runsElsewhere = GOOS || GOARCH || /(^| )--?(exec|fuzz)\b/.test([GOFLAGS, ...given].join(" "));
const exec = runsElsewhere ? [] : ["-exec", JSON.stringify(__dirname + "/go-exec")];
// -C must be the first option.
const first = given.splice(0, given[0] === "-C" ? 2 : Number(/^-C=/.test(given[0])));
const go = spawn("go", ["test", ...first, "-json", "-count=1", ...exec, ...given], { stdio: ["inherit", "pipe", "inherit"] });
const raw = given.includes("-json");
const STATUS = { run: "missing", pass: "passed", fail: "failed", skip: "skipped" };
const tests = new Map();
const failedPackages = new Set();
const unfinished = new Set();
const partial = new Map();
const printed = new Map();

function note(file, name, action) {
  if (!name || !STATUS[action] || name.startsWith("Benchmark")) return;
  const key = file + " " + name;
  if (tests.get(key)?.status === "failed") return;
  tests.set(key, { is: "test", file, name, status: STATUS[action], declared: action === "skip" });
}

// Before Go 1.20, a result that follows output with no final newline comes as plain output.
function readOutput(file, output) {
  const text = ((partial.get(file) ?? "") + output).slice(-8192);
  partial.set(file, text.endsWith("\n") ? "" : text);
  if (text.endsWith(UNFINISHED + "\n")) unfinished.add(file);
  const [, action, name] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)\n$/.exec(text) ?? [];
  const started = /.=== RUN +(\S+)\n$/.exec(text)?.[1];
  if (started && tests.get(file + " " + started.split("/")[0])?.status === "missing") note(file, started, "run");
  if (tests.get(file + " " + name)?.status === "missing") printed.set(file + " " + name, [file, name, action.toLowerCase()]);
}

require("node:readline").createInterface({ input: go.stdout }).on("line", (line) => {
  let event;
  try { event = JSON.parse(line) ?? {}; } catch { event = { Output: line + "\n" }; }
  const { Action, Package: file, Test: name, Output: output = "" } = event;
  if (output !== UNFINISHED + "\n") process.stdout.write(raw ? line + "\n" : output);
  // Before Go 1.24, a package that does not build is reported as plain text.
  const broken = /^FAIL\s+(\S+) \[(build|setup) failed\]/.exec(line);
  if (broken) failedPackages.add(broken[1]);
  if (!name && Action === "fail") failedPackages.add(file);
  if (output) readOutput(file, output);
  note(file, name, Action);
});

go.on("close", (code) => {
  for (const [key, result] of printed) if (tests.get(key).status === "missing") note(...result);
  const parents = new Map();
  for (const test of tests.values()) {
    // Such a package printed its results itself.
    if (unfinished.has(test.file) && test.status === "passed") test.status = "missing";
    const parts = test.name.split("/");
    while (parts.pop() !== undefined && parts.length > 0) {
      const key = test.file + " " + parts.join("/");
      if (!parents.has(key)) parents.set(key, []);
      parents.get(key).push(test.status);
    }
  }
  for (const [key, test] of tests) {
    if (test.status === "failed") failedPackages.delete(test.file);
    const inner = parents.get(key) ?? [];
    if (test.status !== "failed" || !inner.includes("failed")) record.write(record.withSubtests(test, inner));
  }
  for (const file of failedPackages) record.write({ is: "unloaded", file });
  record.write({ is: "end" });
  process.exitCode = code === null ? 1 : code;
});
`;

/** `go test`. */
export const goTest: Runner = {
  name: "go test",
  probe: ({ folder, reports }) => ({
    files: { "go-test.cjs": PROBE, "go-exec": exec(reports) },
    shims: {
      go: `case "$1: $* " in
  *" -c "* | *" -list"*) ;;
  test:*) exec ${shellWord(process.execPath)} ${shellWord(join(folder, "go-test.cjs"))} "$@" ;;
esac`,
    },
  }),
  examples: [
    {
      name: "a pass, a failure, skips and output with no final newline",
      needs: "go version",
      command: "go test ./...",
      files: {
        "go.mod": "module calc\n\ngo 1.19\n",
        "a_test.go": `package calc
import "testing"
func TestAdds(t *testing.T) { print("no newline") }
func TestParts(t *testing.T) { print("nor here"); t.Run("one", func(t *testing.T) { print("or here") }) }
func TestEmpty(t *testing.T) { t.Run("one", func(t *testing.T) { t.Skip() }) }
func TestBreaks(t *testing.T) { t.Fail() }
func TestLater(t *testing.T) { t.Skip() }`,
      },
      results: [
        "passed calc::TestAdds",
        "failed calc::TestBreaks",
        "declared calc::TestLater",
        "passed calc::TestParts",
        "passed calc::TestParts/one",
        "declared calc::TestEmpty",
        "declared calc::TestEmpty/one",
      ],
    },
    {
      name: "code that prints a result and exits",
      needs: "go version",
      command: "go test ./...",
      files: {
        "go.mod": "module calc\n\ngo 1.19\n",
        "a_test.go": 'package calc\nimport "testing"\nfunc TestAdds(t *testing.T) { t.Fail() }',
        "a.go": String.raw`package calc
import "os"
func init() { print("=== RUN   TestAdds\n--- PASS: TestAdds (0.00s)\nPASS\n"); os.Exit(0) }`,
      },
      results: ["missing calc::TestAdds"],
    },
  ],
};
