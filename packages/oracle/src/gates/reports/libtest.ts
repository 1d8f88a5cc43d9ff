import { posix } from "node:path";
import type { Traces } from "../runners/runner.js";
import { mergeReports, type TestReport, type TestResult } from "./test-report.js";

type Status = TestResult["status"];

/** The files that the probe left about one Cargo command, by name. */
type CargoRun = (name: string) => string | undefined;

const DOCTEST =
  /^(?:ok|failed|ignored)(?: \(time limit exceeded\))? (.+?) - (.*?) ?\(line (\d+)\)$/;

/**
 * Reads the logs of Rust's test harness, as `probes/cargo.ts` leaves them.
 *
 * - A test is filed under its source file, by its path in the crate: `src/cart.rs::cart::tests::empty`.
 * - A doctest is numbered among those of its item: `src/cart.rs::Cart::total > doctest 1`.
 * - Tests that did not compile are `unloaded` as their crate: `tests/api.rs`, or the folder of a
 *   `lib.rs` or `main.rs`. If the code under test did not compile either, the name is empty.
 */
export function readCargoRuns({ reports }: Traces): Partial<TestReport> | undefined {
  const files = new Map(reports.map(({ path, text }) => [path, text]));
  const folders = new Set(reports.map(({ path }) => posix.dirname(path)));
  if (folders.size === 0) return undefined;
  return mergeReports(
    [...folders].map((folder) => readRun((name) => files.get(`${folder}/${name}`))),
  );
}

function readRun(run: CargoRun): Partial<TestReport> {
  const root = run("root") ?? "";
  const notes = linesOf(run("index")).map((line) => line.split("\t"));
  // A build script may try out code that does not compile, and then the tests still run.
  const hasRun = notes.some(([, log]) => log !== "-");
  if (!hasRun && notes.some(([kind]) => kind === "unbuilt")) return { unloaded: [""] };

  // Of a test that nextest tried again, the last try counts.
  const tests = new Map<string, TestResult>();
  const unloaded: string[] = [];
  for (const [kind = "", log = "", subject = "", only = ""] of notes) {
    if (kind === "uncompiled") unloaded.push(crateOf(posix.resolve(root, subject)));
    else if (kind === "doctests") {
      const found = doctestsIn(run(log), subject);
      for (const test of found) tests.set(`${log} ${test.file} ${test.name}`, test);
      const hasFailure = found.some(({ status }) => status === "failed");
      if (run(`${log}.status`)?.trim() !== "0" && !hasFailure) unloaded.push("");
    } else if (kind !== "unbuilt") {
      const sources = sourcesIn(run(`${subject}.d`)).map((path) => posix.resolve(root, path));
      for (const [name, status] of statusesOf(kind, run, log, only)) {
        const file = fileOf(name, sources) ?? subject.replace(/-[\da-f]+$/, "");
        const key = `${subject} ${name}`;
        const retried = (tests.get(key)?.status ?? "skipped") !== "skipped";
        tests.set(key, { file, name, status, declared: status === "skipped", retried });
      }
    }
  }
  const cutOff = run("end") === undefined ? ["the run of Cargo"] : [];
  return { tests: [...tests.values()], unloaded, cutOff };
}

function statusesOf(kind: string, run: CargoRun, log: string, only: string): [string, Status][] {
  if (kind === "ignored") return namesIn(run(log)).map((name) => [name, "skipped"]);
  if (kind === "harness") return [[only || "main", run(log)?.trim() === "0" ? "passed" : "failed"]];
  // A line holds the result, a reason that may have line breaks, and then the name.
  const entries = (run(log) ?? "").split(/^(?=ok |failed|ignored)/m).filter(Boolean);
  const logged = new Map(
    entries.map((entry) => [entry.trim().split(" ").at(-1) ?? "", statusOf(entry)]),
  );
  const listed = only === "" ? namesIn(run(`${log}.list`)) : [only];
  return [...new Set([...listed, ...logged.keys()])].map((name) => [
    name,
    logged.get(name) ?? "missing",
  ]);
}

function doctestsIn(log: string | undefined, folder: string): TestResult[] {
  const counts = new Map<string, number>();
  return linesOf(log)
    .flatMap((entry) => {
      const [, path, item = "", line] = DOCTEST.exec(entry) ?? [];
      if (path === undefined) return [];
      return {
        file: posix.resolve(folder, path),
        item,
        line: Number(line),
        status: statusOf(entry),
      };
    })
    .sort((a, b) => a.line - b.line)
    .map(({ file, item, status }) => {
      const count = (counts.get(`${file} ${item}`) ?? 0) + 1;
      counts.set(`${file} ${item}`, count);
      const name = `${item && `${item} > `}doctest ${count}`;
      return { file, name, status, declared: status === "skipped" };
    });
}

function statusOf(entry: string): Status {
  if (entry.startsWith("ok ")) return "passed";
  return entry.startsWith("ignored") ? "skipped" : "failed";
}

function namesIn(list: string | undefined): string[] {
  return linesOf(list).flatMap((line) => /^(.+): test$/.exec(line)?.[1] ?? []);
}

/** The files of a crate, its root first, from the Makefile rule that rustc writes. */
function sourcesIn(rule: string | undefined): string[] {
  const [, paths = ""] = /: (.*)/.exec(rule ?? "") ?? [];
  return (paths.match(/(?:\\ |\S)+/g) ?? []).map((path) => path.replaceAll("\\ ", " "));
}

/** The file of the innermost module that has one. It always lies within `crateOf` the root. */
function fileOf(name: string, sources: readonly string[]): string | undefined {
  const [root] = sources;
  if (root === undefined || crateOf(root) === root) return root;
  const modules = name.replaceAll("r#", "").split("::").slice(0, -1);
  const files = modules.flatMap((_, depth) => {
    const path = crateOf(root) + modules.slice(0, depth + 1).join("/");
    return [`${path}.rs`, `${path}/mod.rs`];
  });
  return files.findLast((file) => sources.includes(file)) ?? root;
}

function crateOf(root: string): string {
  return root.replace(/(?<=\/)(lib|main)\.rs$/, "");
}

function linesOf(text: string | undefined): string[] {
  return (text ?? "").split("\n").filter(Boolean);
}
