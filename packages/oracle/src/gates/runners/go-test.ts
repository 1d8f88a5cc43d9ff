import { join } from "node:path";
import { shellWord } from "@pawl/text";
import type { Runner } from "./runner.js";

/** Stands in for `go test`: runs it with `-json`, records the events and prints the usual text. */
const PROBE = String.raw`
const { spawn } = require("node:child_process");
const record = require("./record.cjs");
record.open();
record.write({ is: "start", runner: "go test" });

const args = ["test", "-json", "-count=1", ...process.argv.slice(3)];
const go = spawn("go", args, { stdio: ["inherit", "pipe", "inherit"] });
const raw = process.argv.includes("-json");
const STATUS = { run: "missing", pass: "passed", fail: "failed", skip: "skipped" };
const tests = new Map();
const failedPackages = new Set();

require("node:readline").createInterface({ input: go.stdout }).on("line", (line) => {
  let event;
  try { event = JSON.parse(line); } catch { event = { Output: line + "\n" }; }
  process.stdout.write(raw ? line + "\n" : event.Output || "");
  const { Action, Package: file, Test: name } = event;
  // Before Go 1.24, a package that does not build is reported as plain text.
  const broken = /^FAIL\s+(\S+) \[(build|setup) failed\]/.exec(line);
  if (broken) failedPackages.add(broken[1]);
  if (!name && Action === "fail") failedPackages.add(file);
  if (!name || !STATUS[Action] || name.startsWith("Benchmark")) return;
  const key = file + " " + name;
  if (tests.has(key) && tests.get(key).status === "failed") return;
  tests.set(key, { is: "test", file, name, status: STATUS[Action], declared: Action === "skip" });
});

go.on("close", (code) => {
  const failed = [...tests.values()].filter((test) => test.status === "failed");
  for (const test of tests.values()) {
    const inside = (other) => other.file === test.file && other.name.startsWith(test.name + "/");
    if (test.status !== "failed" || !failed.some(inside)) record.write(test);
  }
  for (const file of failedPackages) {
    if (!failed.some((test) => test.file === file)) record.write({ is: "unloaded", file });
  }
  record.write({ is: "end" });
  process.exitCode = code === null ? 1 : code;
});
`;

/** `go test`. */
export const goTest: Runner = {
  name: "go test",
  probe: ({ folder }) => ({
    files: { "go-test.cjs": PROBE },
    shims: {
      go: `case "$1: $* " in
  *" -c "* | *" -list"*) ;;
  test:*) exec ${shellWord(process.execPath)} ${shellWord(join(folder, "go-test.cjs"))} "$@" ;;
esac`,
    },
  }),
  examples: [
    {
      name: "a pass, a failure and a skip",
      needs: "go version",
      command: "go test ./...",
      files: {
        "go.mod": "module calc\n\ngo 1.19\n",
        "a_test.go": `package calc
import "testing"
func TestAdds(t *testing.T) {}
func TestBreaks(t *testing.T) { t.Fail() }
func TestLater(t *testing.T) { t.Skip() }`,
      },
      results: ["passed calc::TestAdds", "failed calc::TestBreaks", "declared calc::TestLater"],
    },
  ],
};
