import * as fs from "node:fs";
import { listRestorable, readAttempts, readBudget, requireProject } from "@pawl/guard";
import { readLog } from "@pawl/loop";
import { gatherReport } from "@pawl/report";
import { extensions } from "@pawl/runtime";
import { bash, PAWL, pawl } from "@pawl/testkit";
import { expect, test, vi } from "vitest";
import { lineOf } from "../../packages/journal/src/line.js";
import { placeOf } from "../brakes/agent.js";
import { CONFIG, guarded, hostOf, Session } from "../guard/session.js";

vi.mock("node:fs", { spy: true });

const MB = 2 ** 20;
const DAY_MS = 86_400_000;
const ago = (days) => new Date(Date.now() - days * DAY_MS).toISOString();
const READ = { type: "call", session: "other", tool: "Bash", effect: "read-only", outcome: "pass" };

const journalOf = (repo) => `${placeOf(repo).repoDir}/journal.jsonl`;
function append(repo, count, fieldsOf) {
  const lines = Array.from({ length: count }, (_, n) => {
    const entry = { id: `${Math.random()}`, at: ago(0), ...fieldsOf(n) };
    return `\n${lineOf(JSON.stringify(entry))}`;
  });
  fs.appendFileSync(journalOf(repo), lines.join(""));
}
/** About 20 MB of another session's calls. */
const bury = (repo, at) => append(repo, 2500, () => ({ ...READ, at, attempt: "x".repeat(8000) }));

async function bytesReadBy(work) {
  vi.mocked(fs.readSync).mockClear();
  await work();
  return vi.mocked(fs.readSync).mock.results.reduce((sum, { value }) => sum + (value | 0), 0);
}

test.each([
  ["months ago", ago(90)],
  ["today", undefined],
])(
  "a long history from %s is not read again, and nothing before it is forgotten",
  async (_, at) => {
    const repo = await guarded({
      "pawl.toml": `${CONFIG}[gate]\niteration = "test ! -e broken"\n`,
      "loop-run-log.md": "# Runs\n",
    });
    const session = new Session(repo, {
      host: { ...hostOf(repo), extensions: async () => extensions },
    });
    await session.send("SessionStart", { source: "startup" });
    await session.write("own.txt", "the agent's");
    await session.write("broken", "1");
    expect((await session.script("echo cheated > tests/a.js")).outcome).toBe("repaired");
    await session.send("Stop");
    bury(repo, at ?? ago(0));
    const place = () => placeOf(repo);
    // The first search makes the index, and the first Stop that passes looks through the news.
    [...readLog(place(), { limit: 1, session: "nobody" }).entries];

    const readers = {
      prompt: () => session.send("UserPromptSubmit", { prompt: "go on" }),
      delete: async () => expect((await session.bash("rm own.txt")).outcome).toBe("passed"),
      "failing Stop": async () => {
        await session.send("Stop");
        const { attempts } = readAttempts(place().journal, "session-1");
        expect(attempts.map(({ outcome }) => outcome)).toEqual(["failure", "failure"]);
      },
      restore: async () => {
        const repairs = listRestorable(await requireProject(place())).filter(({ saved }) => !saved);
        expect(repairs).toMatchObject([{ changes: [{ path: "tests/a.js" }] }]);
      },
      log: () => {
        const types = Array.from(readLog(place(), { limit: 50 }).entries, ({ type }) => type);
        expect(types).toEqual(expect.arrayContaining(["freeze", "repair"]));
      },
      ...(at && {
        budget: async () => {
          fs.rmSync(`${place().repoDir}/usage.json`);
          expect(readBudget(await requireProject(place())).spent.runs).toBe(1);
        },
        report: async () => expect((await gatherReport(place())).totals.calls).toBe(4),
      }),
    };
    for (const [name, read] of Object.entries(readers)) {
      expect(await bytesReadBy(read), name).toBeLessThan(8 * MB);
    }

    await session.bash("rm broken");
    await session.send("Stop");
    expect(await bytesReadBy(() => session.send("Stop"))).toBeLessThan(8 * MB);
    expect(repo.read("loop-run-log.md")).toContain('"actions_taken":5');
  },
);

test("a report counts all of a long period, and shows its last 400 moments", async () => {
  const repo = await guarded();
  const denial = (n) => ({ outcome: "deny", rule: "push", because: "no", attempt: `push ${n}` });
  append(repo, 3000, (n) => ({
    ...READ,
    session: `s${Math.floor(n / 1000)}`,
    ...(n % 2 && denial(n)),
  }));
  const { totals, timeline, omitted } = await gatherReport(placeOf(repo));
  expect([totals.calls, totals.denied, omitted]).toEqual([3000, 1500, 1101]);
  expect(timeline).toMatchObject([
    {
      title: "Session `s2`",
      summary: expect.stringMatching(/^1,?000 calls/),
      moments: { length: 400 },
    },
  ]);
  expect(timeline[0].moments[0].code).toBe("push 2201");
});

test("a log too long to hold is printed whole and in order, and ends quietly in `head`", async () => {
  const repo = await guarded();
  append(repo, 2600, (n) => ({ ...READ, at: ago(n % 3), attempt: `${n}` }));
  const shown = JSON.parse(pawl(repo, ["log", "--all", "--json", "-n", "2500"]).stdout);
  expect(shown.map(({ attempt }) => attempt)).toEqual(
    Array.from({ length: 2500 }, (_, n) => `${n + 100}`),
  );
  const piped = bash(
    repo,
    `set -o pipefail; "${process.execPath}" "${PAWL}" log --all -n 2500 | head -n 1`,
  );
  expect(piped).toMatchObject({
    exitCode: 0,
    stderr: "",
    stdout: expect.stringMatching(/passed +`100`\n?$/),
  });
});
