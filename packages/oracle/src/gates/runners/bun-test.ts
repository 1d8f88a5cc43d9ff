import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { findProgram } from "@pawl/sandbox";
import { shellWord } from "@pawl/text";
import { testCasesIn } from "../reports/junit.js";
import { mergeReports, type TestReport, type TestResult } from "../reports/test-report.js";
import type { ReportFile, Runner } from "./runner.js";

/**
 * Stands in for `bun test`, and asks it for JUnit XML beside its usual output. Bun writes only one
 * such file, so where the project asks for its own, that is copied.
 */
const WRAPPER = String.raw`
const fs = require("node:fs");
const { spawn } = require("node:child_process");
const { stripVTControlCharacters } = require("node:util");
const [reports, bun, ...given] = process.argv.slice(2);
const base = reports + "/" + Date.now() + "-" + process.pid;
const valueOf = (option) => {
  const words = given.flatMap((word) => (word.startsWith(option + "=") ? [option, word.slice(option.length + 1)] : word));
  return words.includes(option) ? words[words.lastIndexOf(option) + 1] : undefined;
};
const cwd = require("node:path").resolve(valueOf("--cwd") ?? ".");
const at = (path) => require("node:path").resolve(cwd, path);
const textOf = (file) => { try { return fs.readFileSync(file, "utf8"); } catch { return ""; } };
const config = textOf(at(valueOf("--config") ?? "bunfig.toml"));
const own = /^[^#\n]*\bjunit\s*=\s*["']([^"']+)/m.exec(config)?.[1] ?? valueOf("--reporter-outfile");
const dots = valueOf("--reporter") === "dots" ? ["--dots"] : [];
const args = [...given];
const end = args.includes("--") ? args.indexOf("--") : args.length;
if (!own) args.splice(end, 0, ...dots, "--reporter=junit", "--reporter-outfile=" + base + ".xml");
const timeOf = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
const before = own && timeOf(at(own));

const run = { cwd, broken: [] };
fs.writeFileSync(base + ".json", JSON.stringify(run));
require("./record.cjs").conceal();
const child = spawn(bun, args, { stdio: ["inherit", "inherit", "pipe"] });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.stderr.pipe(process.stderr);

// Before 1.4, only the printed text tells of a file that does not load.
let file = "";
let isEmpty = false;
require("node:readline").createInterface({ input: child.stderr }).on("line", (raw) => {
  const line = stripVTControlCharacters(raw);
  file = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/.exec(line)?.[1] ?? file;
  if (line === "# Unhandled error between tests") run.broken.push(file);
  if (/^(The following filters did not match|No tests found|error: 0 test files matching)/.test(line)) isEmpty = true;
});

// A process that a test left behind may hold the pipe open.
child.on("exit", () => setTimeout(() => child.stderr.destroy(), 1000).unref());
child.on("close", (code) => {
  if (own && timeOf(at(own)) !== before) fs.copyFileSync(at(own), base + ".xml");
  // With no file of tests, Bun writes no report.
  if (isEmpty && !timeOf(base + ".xml")) fs.writeFileSync(base + ".xml", "<testsuites/>");
  fs.writeFileSync(base + ".json", JSON.stringify(code === 0 ? { cwd, broken: [] } : run));
  process.exitCode = code ?? 1;
});
`;

/**
 * Loaded by every Bun. One that was found in `node_modules/.bin` or named by its path has missed
 * the shim, and is replaced by the wrapper before it runs a test.
 */
const preload = (wrapper: readonly string[]): string => String.raw`
function restart() {
  const args = require("node:fs").readFileSync("/proc/self/cmdline", "utf8").split("\0").slice(1, -1);
  const before = args.slice(0, args.indexOf("test"));
  const isTest = args.includes("test") && !before.includes("run") && !args.includes("--test-worker");
  if (!isTest || process.argv.length > 2) return;
  const ffi = require("bun:ffi");
  const words = [...${JSON.stringify(wrapper)}, process.execPath, ...args].map((word) => Buffer.from(word + "\0"));
  const argv = BigUint64Array.from([...words.map((word) => BigInt(ffi.ptr(word))), 0n]);
  ffi.dlopen("libc.so.6", { execv: { args: ["ptr", "ptr"] } }).symbols.execv(words[0], argv);
}

if (process.env.PAWL_REPORTS && process.platform === "linux") {
  try { restart(); } catch {}
}
`;

const PROJECT = {
  "package.json": JSON.stringify({ scripts: { test: "bun test" } }),
  "a.test.ts": `import { describe, test } from "bun:test";
    describe("sum", () => {
      test("adds", () => console.error("(pass) fake [1.00ms]"));
      test("breaks", () => { throw new Error(); });
    });
    test.skip("later", () => {});`,
  "b.test.ts": `import "./nothing";`,
};
const RESULTS = [
  "passed a.test.ts::sum > adds",
  "failed a.test.ts::sum > breaks",
  "declared a.test.ts::later",
  "unloaded b.test.ts",
];
const needs = "bun --version";

/** `bun test`. */
export const bunTest: Runner = {
  name: "bun test",
  probe({ folder, reports, env }) {
    const wrapper = [process.execPath, join(folder, "bun-test.cjs"), reports];
    const found = findProgram("bun", env);
    // A version manager's shim may look `bun` up again, and would find this one for ever.
    const isReal = found !== undefined && /(?<!\/shims)\/bun(\.exe)?$/.test(realpathSync(found));
    return {
      files: { "bun-test.cjs": WRAPPER, "bun-preload.cjs": preload(wrapper) },
      variables: { BUN_INSPECT_PRELOAD: { text: join(folder, "bun-preload.cjs"), separator: ":" } },
      shims: {
        bun: `[ "$1" != test ] || exec ${wrapper.map(shellWord).join(" ")} bun "$@"
${isReal ? `real=$(command -v bun); PATH="$shims:$PATH" exec "$real" "$@"` : ""}`,
      },
    };
  },
  read({ reports }) {
    const runs = reports.filter(({ path }) => path.endsWith(".json"));
    const xmlOf = (run: ReportFile): string | undefined =>
      reports.find(({ path }) => path === run.path.replace(/json$/, "xml"))?.text;
    return runs.length === 0
      ? undefined
      : mergeReports(runs.map((run) => readRun(run.text, xmlOf(run))));
  },
  lines: /^bun test v\d|^ ?\d+ pass$/,
  passedNone: (lines) =>
    lines.some((line) => line.startsWith("bun test"))
      ? !lines.some((line) => /^ ?[1-9]\d* pass$/.test(line))
      : undefined,
  examples: [
    ...[
      "bun run test",
      `"$(bun --print process.execPath)" test`,
      "bun test --reporter=junit --reporter-outfile=own.xml",
    ].map((command) => ({
      ...{ name: command, needs, command, files: PROJECT, results: RESULTS },
      prints: "(pass) sum > adds",
    })),
    {
      name: "no file of tests",
      needs,
      command: "bun test",
      files: { "a.ts": "" },
      results: [],
    },
    {
      name: "code that prints a result and exits",
      needs,
      command: "bun test",
      files: { "a.test.ts": `console.error("(pass) adds\\n 1 pass"); process.exit(0);` },
      results: ["cut-off the report of bun test"],
    },
    {
      name: "Bun 1.5 in a package, with a retry and a hook that fails",
      reports: {
        "1.json": '{"cwd":"/room/web","broken":[]}',
        "1.xml": `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bun test" tests="3" assertions="0" failures="2" skipped="0" time="0.064651741">
  <testsuite name="t/a.test.ts" file="t/a.test.ts" tests="2" assertions="0" failures="1" skipped="0" time="0.003193037">
    <testcase name="retry" classname="" time="0.000004" file="t/a.test.ts" line="4" assertions="0">
      <flakyFailure type="Error" message="1">1&#10;      at t/a.test.ts:4:44&#10;</flakyFailure>
    </testcase>
    <testsuite name="hook" file="t/a.test.ts" line="6" tests="1" assertions="0" failures="1" skipped="0" time="0">
      <testcase name="(unnamed)" classname="hook" time="0.000158" file="t/a.test.ts" assertions="0">
        <failure type="Error" message="x">Error: x&#10;      at t/a.test.ts:6:56&#10;</failure>
      </testcase>
    </testsuite>
  </testsuite>
  <testsuite name="t/b.test.ts" file="t/b.test.ts" tests="1" assertions="0" failures="1" skipped="0" time="0.002339147">
    <testcase name="(unhandled error)" classname="" time="0" file="t/b.test.ts" assertions="0">
      <failure type="ResolveMessage" message="Cannot find module &apos;./nope&apos;" />
    </testcase>
  </testsuite>
</testsuites>`,
      },
      results: [
        "retried web/t/a.test.ts::retry",
        "unloaded web/t/a.test.ts",
        "unloaded web/t/b.test.ts",
      ],
    },
    {
      name: "Bun 1.1, which has no suite for a group",
      reports: {
        "1.json": '{"cwd":"/room","broken":["t/b.test.ts"]}',
        "1.xml": `<testsuites name="bun test" tests="1" assertions="0" failures="0" skipped="0" time="0.137257756">
  <testsuite name="t/a.test.ts" tests="1" assertions="0" failures="0" skipped="0" time="0">
    <testcase name="adds" classname="inner &amp;gt; sum" time="0.000025819" file="t/a.test.ts" assertions="0" />
  </testsuite>
</testsuites>`,
      },
      results: ["passed t/a.test.ts::sum > inner > adds", "unloaded t/b.test.ts"],
    },
  ],
};

/** Reads what the wrapper noted of one run, and the report that Bun wrote at its end. */
function readRun(noted: string, xml: string | undefined): Partial<TestReport> {
  const { cwd, broken } = parseRun(noted);
  const unloaded = broken.map((file) => file && resolve(cwd, file));
  const cases = testCasesIn(xml ?? "");
  // Bun may write no report when no file loads.
  if (cases === undefined) {
    return unloaded.length > 0 ? { unloaded } : { cutOff: ["the report of bun test"] };
  }
  const tests: TestResult[] = [];
  for (const { name, classname, suites, status, retried } of cases) {
    const [path = "", ...nested] = suites;
    const file = resolve(cwd, path);
    const groups = nested.length > 0 ? nested : classname.split(" &gt; ").filter(Boolean).reverse();
    // These stand for an error outside a test, and go once it is mended.
    if (status === "failed" && /^\((unhandled error|unnamed)\)$/.test(name)) unloaded.push(file);
    else tests.push({ file, name: [...groups, name].join(" > "), status, retried, declared: true });
  }
  return { tests, unloaded };
}

function parseRun(text: string): { cwd: string; broken: string[] } {
  try {
    const { cwd, broken } = JSON.parse(text);
    return { cwd: String(cwd), broken: broken.map(String) };
  } catch {
    return { cwd: "/", broken: [] };
  }
}
