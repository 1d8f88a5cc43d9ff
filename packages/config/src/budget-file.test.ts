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
  ["Keep it cheap.", "no limit found"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("lists a limit of another kind, and refuses a loop that has no row", () => {
  const text = `${HEADER.replace("run |", "run | Max PRs/day |")}| Triage | 2 | 100k | 3 | 5 |`;
  expect(read(text).unenforced).toEqual([{ line: 3, text: "Max PRs/day: 5" }]);
  expect(() => read(text, '[budget]\nloop = "sweeper"')).toThrow('no loop "sweeper"');
});
