import { budgetLimits } from "@pawl/core";
import { expect, test } from "vitest";
import { parsePolicy } from "./index.js";

const HEADER = "| Loop | Max runs/day | Max tokens/day | Max sub-agent spawns/run |\n|-|-|-|-|\n";
const CAPS = { max_runs_per_day: 2, max_tokens_per_day: 100_000, max_subagents_per_run: 3 };

function read(text: string, toml = "") {
  return parsePolicy({ "loop-budget.md": text, "pawl.toml": toml }).budget;
}

test.each([
  ["plain", `${HEADER}| Triage | 2 | 100k | 3 |`],
  ["saved on Windows", `\uFEFF${HEADER}| Triage | 2 | 100,000 | 3 |\n`.replaceAll("\n", "\r\n")],
  [
    "under text",
    `# Budget\n\nOwner: us | them\n\n## Daily limits\nSee below.\n${HEADER}| Triage | 2 | 0.1M | 3 |`,
  ],
  [
    "reworded and reordered",
    "Daily token cap | Sub-agents per run | Pattern | Runs per day | Notes\n--:|:-:|--|--|--\n100 000 | 3 | Triage | 2 | fine",
  ],
  [
    "with remarks",
    `${HEADER}| **Triage** | 2 (every 12h, 1/2 each) | ~100K tokens | 3 (2 + 1) |\n| | | | |`,
  ],
  [
    "beside other tables",
    `${HEADER}| Triage | 2 | 100k | 3 |\n\n## Cost profile\n| Case | Tokens/run |\n|-|-|\n| Idle | ~5k |\n## Alerts This Period\n| Loop | Tokens |\n|-|-|\n| Triage | 9k |`,
  ],
])("reads a table %s", (_, text) => {
  expect(read(text).loops).toEqual([{ name: "Triage", ...CAPS }]);
});

test.each([
  "| Metric | Value |\n|-|-|\n| Max runs/day | 2 |\n| Max tokens/day | 100000 |\n| Max sub-agent spawns/run | 3 |",
  "## Daily limits\n- **Max tokens/day:** 100,000\n- Max runs per day: 2\n- Max sub-agent spawns per run: 3 (L2+ only)\n- Active hours: 08:00",
])("reads limits that name no loop: %j", (text) => {
  expect(read(text).loops).toEqual([{ name: "", ...CAPS }]);
});

test.each([
  ["", 1],
  ['level = "L1"', 1],
  ['level = "L2"', 4],
  ['level = "L3"', 4],
])("picks from a cell by level: %j", (setting, expected) => {
  const { loops } = read(
    `${HEADER}| Triage | 2 | unlimited | 1 (L1) / 4 (L2) |`,
    `[budget]\n${setting}`,
  );
  expect(loops).toEqual([
    {
      name: "Triage",
      max_runs_per_day: 2,
      max_tokens_per_day: "unlimited",
      max_subagents_per_run: expected,
    },
  ]);
});

test.each([
  "",
  "—",
  "TBD",
  "lots",
  "100.000",
  "1,5M",
  "-5",
  "50k-100k",
  "100k/week",
  "100k (per week)",
  "1 / 2",
  "1.5",
])("the cell %j is named with its line, and is never no limit", (cell) => {
  expect(() => read(`${HEADER}| Triage | 2 | ${cell} | 3 |`)).toThrow(
    /^loop-budget.md:3: cannot read/,
  );
});

test.each([
  [`${HEADER}| Triage | 2 | 100 | 000 | 3 |`, "loop-budget.md:3: cannot read"],
  [`${HEADER}| Triage | 2 |`, "loop-budget.md:3: cannot read"],
  [
    `${HEADER.replace("tokens", "tokns")}| Triage | 2 | 100k | 3 |`,
    '"Max tokns/day" is not a limit',
  ],
  [`${HEADER.replace("tokens/day", "tokens/week")}| Triage | 2 | 100k | 3 |`, "is not a limit"],
  [`${HEADER.replace("tokens/day", "tokens/day (k)")}| Triage | 2 | 100 | 3 |`, "is not a limit"],
  ["\n", "loop-budget.md: it is empty"],
  ["```yaml\nmax_tokens_per_day: 200000\n```", "loop-budget.md:2: cannot tell"],
  ["Use no more than a few runs per day.", 'cannot read "few"'],
  ["Höchstens 200k Tokens pro Tag.", "loop-budget.md:1: cannot tell if this line limits tokens"],
  ["- Max runs/day: 2\n- 每日上限 100k", "loop-budget.md:2: cannot tell"],
  ["Never spend more than 1,5M tokens a day.", 'cannot read "1,5m"'],
  ["Spend at most half a million tokens per day.", "cannot read"],
  ["Spend at most two hundred thousand tokens a day.", "cannot read"],
  ["Use at most 50k-100k tokens per day.", "cannot read"],
  ["Use at most 2M tokens a week.", "is not a limit"],
  ["- Max tokens/day: whatever the team agrees on", "cannot read"],
  ["- Daily budget: 200k", "is not a limit"],
  ["## Per-run limits\n- Max tokens: 50k", "is not a limit"],
  [`${HEADER}| A | 2 | 100k | 3 |\n| B | 2 | 1,5M | 3 |`, "loop-budget.md:4: cannot read"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("lists a limit of another kind, and refuses a loop that has no row", () => {
  const text = `${HEADER.replace("run |", "run | Max PRs/day |")}| Triage | 2 | 100k | 3 | 5 |`;
  expect(read(text).unenforced).toEqual([{ line: 3, text: "Max PRs/day: 5" }]);
  expect(() => read(text, '[budget]\nloop = "sweeper"')).toThrow('no loop "sweeper"');
});

test.each([
  "Spend at most 100k tokens a day, and no more than 2 runs per day. Up to 3 sub-agents per run.",
  "The daily token cap is 100,000.\nThe loop may run twice a day, and\nnever starts more than three subagents in a run.",
  "# Budget\n- 100k tokens per day\n- 2 runs/day\n- 3 sub-agent spawns per run",
  "Daily limits: 100k tokens, 2 runs.\n\nEach run is limited to 3 sub-agents.",
  "- **Total tokens/day across all loops: 100,000.** At 80% (80k), report only.\n- Runs per weekday: 2 until CI exists\n- Max sub-agents: `3`.",
  "- per-run token cap: `50_000`\n- per-day token cap: `100_000`\n- maxRunsPerDay = 2\n- Spawns per run: max 3",
  "Stop once the day's total reaches 100k tokens. It gets 2 runs a day. Never start more than about 3 sub-agents per run.",
  "Don't go over 100k tokens in a day. At most 2 runs a day. Up to 3 sub-agents.",
  "> Do not exceed 100 000 tokens per day; stop after 2 runs a day.\n\nMax 3 spawns/run.",
])("reads the caps in %j", (text) => {
  expect(read(text).loops).toEqual([{ name: "", ...CAPS }]);
});

test.each([
  ["No sub-agents.", 0],
  ["- Be frugal. Never spawn subagents", 0],
  ["Sub-agents are not allowed.", 0],
  ["- Sub-agents: not allowed", 0],
  ["Max 2 sub-agents.", 2],
  ["Use at most two sub-agents.", 2],
])("reads the cap on sub-agents in %j", (text, cap) => {
  expect(read(text).loops).toEqual([{ name: "", max_subagents_per_run: cap }]);
});

test.each([
  "No sub-agent may edit a test.",
  "At 80% of the cap, only report. No sub-agents.",
  "## When the budget is spent\n- No sub-agents.",
  "No sub-agents were needed in March.",
  "Run at most 2 sub-agents at a time.",
  "1. Start no more iterations (set `enabled: false` in the scheduler).",
  "Token caps act on finished runs: the total is only known at the end.",
  "Raise the token cap (`export CAP=…`) or wait for tomorrow.",
  "Note on sub-agents: they count towards the same total.",
  "Pause after 1 run in a row with no progress.",
  "At 80% of the cap (80k tokens/day), only report.",
  "A quiet day costs about 20k tokens per day, well under the cap.",
  "The cap was 50k tokens a day until March.",
  "Idle runs should end within 5k tokens.",
  "You may ask once a day for at most +20% or +50k tokens.",
  "Pipe it through `a | b` first.\nThen `c | d`.",
])("%j is prose", (line) => {
  const text = `## Daily limits\n${HEADER}| Triage | 2 | 100k | 3 |\n\n${line}`;
  expect(read(text).loops).toEqual([{ name: "Triage", ...CAPS }]);
});

test("a sentence that names a loop binds that loop alone", () => {
  const rows = "| Triage | 9 | 100k | 3 |\n| Sweeper | 9 | 1M | 0 / 2 |";
  expect(read(`${HEADER}${rows}\n\nTriage gets at most 2 runs a day.`).loops).toEqual([
    { name: "Triage", ...CAPS },
    { name: "Sweeper", max_runs_per_day: 9, max_tokens_per_day: 1e6, max_subagents_per_run: 0 },
  ]);
});

test("a cell may say what it counts", () => {
  const { loops } = read("| Pattern | Daily cap |\n|-|-|\n| Triage | 100k tokens |");
  expect(loops).toEqual([{ name: "Triage", max_tokens_per_day: 100_000 }]);
});

test("words in a cell stand for the lowest value of the other rows, and are listed", () => {
  const rows =
    "| Triage | 2 | 100k | 3 |\n| Sweeper | on demand | 100k | 3 |\n| (none) | — | — | — |";
  expect(read(HEADER + rows)).toMatchObject({
    loops: [
      { name: "Triage", ...CAPS },
      { name: "Sweeper", ...CAPS },
    ],
    unenforced: [{ line: 4, text: "Max runs/day: on demand, so 2 holds for Sweeper" }],
  });
});

test("a page with no cap leaves the default one, and is listed", () => {
  const budget = read("Keep it cheap.\n- Max searches per run: 6");
  expect(budgetLimits(budget)).toEqual({ max_tokens_per_day: 50_000_000 });
  expect(budget.unenforced.map(({ text }) => text)).toEqual([
    "Max searches per run: 6",
    "the page states no daily cap",
  ]);
});

test("a frozen page opens, whatever is in it", () => {
  const text = `${HEADER}| Triage | 2 | 100k | 3 |\n\nAt most 1,5M tokens a day.`;
  const { budget } = parsePolicy({ "loop-budget.md": text }, { pinned: true });
  expect(budgetLimits(budget)).toEqual(CAPS);
  expect(budget.unenforced).toEqual([{ line: 5, text: expect.stringContaining("cannot read") }]);
});
