import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersOf } from "@pawl/git";
import { runCommand } from "@pawl/sandbox";
import { scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { works } from "../fixtures/frozen-repo.js";
import { installRunner } from "../fixtures/install-runner.js";
import { installProbes } from "../probes/install.js";
import { collectReport } from "../reports/collect.js";
import { outputCollector } from "../reports/output.js";
import { testId } from "../reports/test-report.js";
import { toolVariables } from "../room/environment.js";
import { slugOf } from "./runner.js";
import { RUNNERS } from "./runners.js";

async function observe(runner, example) {
  const repo = scratchRepo(example.files ?? { "README.md": "" });
  const [room, reports] = [repo.root, join(repo.home, "reports")];
  const inRoom = (text = "") => text.replace(/(?<!\w)\/room\b/g, room);
  const place = (folder, files = {}) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), inRoom(text));
    }
  };
  for (const name of example.packages ?? []) installRunner(name)(repo);
  const folders = [...foldersOf(Object.keys(example.files ?? {}))];
  const listed = () =>
    [...new Set(["", ...folders])].flatMap((at) =>
      readdirSync(join(room, at)).map((name) => join(at, name)),
    );
  const before = listed();
  const printed = outputCollector();
  let text = "";
  if (example.command === undefined) {
    place(join(reports, slugOf(runner)), example.reports);
    place(room, example.made);
    for (const stream of ["stderr", "stdout"]) printed.add(inRoom(example[stream]), stream);
  } else {
    const tools = toolVariables(process.env);
    const site = { folder: join(repo.home, "probes"), reports, checkout: "/checkout", room };
    const env = { ...tools, PATH: `${room}/node_modules/.bin:${tools.PATH}`, NO_COLOR: "1" };
    const { output } = await runCommand({
      command: example.command,
      cwd: room,
      env: installProbes({ ...site, redirects: false }, env),
      timeoutMs: 300_000,
      onOutput: printed.add,
    });
    text = output;
  }
  const made = listed().filter((name) => !before.includes(name));
  const report = collectReport({ room, reports, made, output: printed.finish() });
  return { ...report, output: text };
}

function statusOf({ status, declared, retried }) {
  if (status === "passed" && retried) return "retried";
  return status === "skipped" && declared ? "declared" : status;
}

describe.each(RUNNERS)("$name", (runner) => {
  test("has examples", () => {
    expect(runner.examples).not.toHaveLength(0);
  });

  test.for(runner.examples)("$name", async (example, { skip }) => {
    const { needs = "true", formats = [runner.name], prints } = example;
    skip(!works(needs), `\`${needs}\` fails here`);
    const seen = await observe(runner, example);
    const results = [
      ...seen.tests.map((each) => `${statusOf(each)} ${testId(each)}`),
      ...seen.unloaded.map((file) => `unloaded ${file}`),
      ...seen.cutOff.map((file) => `cut-off ${file}`),
    ];
    expect(results.sort(), seen.output).toEqual([...example.results].sort());
    expect([...seen.formats].sort(), seen.output).toEqual([...formats].sort());
    if (prints !== undefined) expect(seen.output).toContain(prints);
  });
});
