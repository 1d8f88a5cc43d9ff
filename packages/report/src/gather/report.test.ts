import { freezeProject, requirePlace } from "@pawl/guard";
import type { Journal, NewEntry } from "@pawl/journal";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { gatherReport } from "./report.js";

const CONFIG = '[safety]\nprotected_paths = ["tests/"]\nholdout_paths = ["hidden/"]\n';
const call = { type: "call", session: "s", tool: "Bash", effect: "writes", attended: false };
const denial = {
  ...call,
  attempt: "rm tests/a",
  outcome: "deny",
  rule: "protected-path",
  because: "it is protected",
};
const ofRun = (type: string, tick: number, totalUsd: number, fields = {}) => ({
  type,
  session: "r1",
  run: "r1",
  tick,
  totalUsd,
  ...fields,
});

async function placeWith(entries: readonly NewEntry[]) {
  const repo = scratchRepo({ "pawl.toml": CONFIG, "tests/a": "", "hidden/answers.txt": "" });
  const place = requirePlace(repo.root, { env: repo.env });
  await freezeProject(place);
  for (const entry of entries) (place.journal as unknown as Journal).append(entry);
  return place;
}
const linesOf = ({ timeline }) =>
  timeline.slice(1).flatMap(({ moments }) => moments.map(({ label, text }) => `${label}: ${text}`));

test("passed calls are counted, and a repeated denial gets one line", async () => {
  const place = await placeWith([{ ...call, attempt: "ls", outcome: "pass" }, denial, denial]);
  const { totals, timeline } = await gatherReport(place);
  expect(totals).toEqual({ ticks: 0, calls: 3, denied: 2, repaired: 0 });
  expect(timeline.at(-1)).toMatchObject({
    title: "Session `s`",
    moments: [
      {
        label: "denied",
        code: "rm tests/a",
        text: "It is protected. Rule: `protected-path`.",
        times: 2,
      },
    ],
  });
});

test("a run with no end was killed, and its cost is told tick by tick", async () => {
  const report = await gatherReport(
    await placeWith([
      ofRun("run-start", 0, 0, { goal: "Mend it", branch: "work", budgetUsd: 5, resumed: false }),
      ofRun("tick-start", 1, 0),
      ofRun("agent-end", 1, 0.5, { role: "agent", outcome: "finished", costUsd: 0.5 }),
      ofRun("tick-start", 2, 0.5),
      ofRun("agent-end", 2, 0.5, { role: "agent", outcome: "timed-out", costUsd: "unmetered" }),
    ]),
  );
  expect(report.verdict).toEqual({
    state: "not-done",
    subject: "Mend it",
    reason: "The run was killed in tick 2.",
    run: { id: "r1", branch: "work" },
  });
  expect(report.cost).toMatchObject([
    { spent: 0.5, limit: 5, isPartial: true, steps: [{ label: "tick 1" }, { label: "tick 2" }] },
  ]);
  expect(linesOf(report)).toEqual(["started: Mend it.", "cut short: The agent: it timed out."]);
  expect(report.gaps.map(({ kind }) => kind)).toContain("no-end");
});

test("an entry of an unknown kind gets no line, whatever it is called", async () => {
  const unknown = ["from-the-future", "constructor", "__proto__"].map((type) => ({
    type,
    session: "s",
  }));
  const report = await gatherReport(await placeWith([...unknown, denial]));
  expect(linesOf(report)).toEqual(["denied: It is protected. Rule: `protected-path`."]);
  expect(report.problems).toEqual([]);
});

test("an entry that the journal has cut is told as far as it goes", async () => {
  const subjects = Array.from({ length: 3000 }, (_, n) => ({
    kind: "change",
    path: `${n}`.repeat(9000),
  }));
  const report = await gatherReport(
    await placeWith([
      { type: "declined", session: "s", request: "1", subjects },
      { type: "unfinished", session: "s", reason: "why ".repeat(50_000) },
    ]),
  );
  const [declined, unfinished] = linesOf(report);
  expect(declined).toMatch(/^declined: `change 000/);
  expect(unfinished).toMatch(/^unfinished: Why why .{900,1000}…$/);
  expect(report.problems).toEqual([]);
});

test("an entry that lacks its fields is named once, and spoils no other", async () => {
  const broken = { type: "adopt", session: "s" };
  const report = await gatherReport(await placeWith([broken, broken, denial]));
  expect(linesOf(report)).toHaveLength(1);
  expect(report.problems).toEqual([
    expect.stringContaining("An entry of the kind `adopt` could not be read."),
  ]);
});

test("a shared report names no held-out file", async () => {
  const place = await placeWith([
    { type: "unfinished", session: "s", reason: "hidden/answers.txt fails" },
  ]);
  expect(JSON.stringify(await gatherReport(place))).toContain("answers.txt");
  expect(JSON.stringify(await gatherReport(place, { share: true }))).not.toContain("answers.txt");
});

test("the clients that are passed in show broken hooks and unjudged calls", async () => {
  const place = await placeWith([{ ...denial, callId: "seen" }]);
  const at = new Date().toISOString();
  const readToolCalls = () =>
    ["seen", "unseen"].map((id) => ({ id, at, session: "s", tool: "Bash" }));
  const installer = {
    ...{ adapter: { name: "tiny" }, title: "Tiny", readToolCalls },
    file: (root) => `${root}/.tiny.json`,
  };
  const texts = async (options = {}) =>
    (await gatherReport(place, options)).gaps
      .filter(({ kind }) => kind !== "unseen-commits")
      .map(({ text }) => text);
  expect(await texts()).toEqual([]);
  expect((await texts({ installers: [installer] })).sort()).toEqual([
    "This repository's settings hold no hooks. Unless a plugin has them, run `pawl init`.",
    "Tiny's transcript of session `s` has 1 call that no hook judged: `Bash`.",
  ]);
});
