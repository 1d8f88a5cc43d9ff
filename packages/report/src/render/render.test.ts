import { expect, test } from "vitest";
import type { Report } from "../model.js";
import { NO_COLORS } from "./colors.js";
import { renderDrill } from "./drill.js";
import { renderHtml } from "./html.js";
import { renderMarkdown } from "./markdown.js";
import { renderTerminal } from "./terminal.js";

const AT = new Date(2030, 0, 7, 3, 15).toISOString();

function reportOf(moments: readonly object[], fields = {}): Report {
  return {
    version: 1,
    repository: "shop",
    from: AT,
    to: AT,
    withheld: false,
    verdict: { state: "not-done", subject: "Mend it", reason: "The gate failed." },
    earlier: [],
    totals: { ticks: 1, calls: 2, denied: 1, repaired: 0 },
    decisions: [],
    timeline: [
      {
        title: "Tick 1",
        at: AT,
        summary: "2 calls",
        moments: moments.map((each) => ({
          at: AT,
          label: "denied",
          tone: "bad",
          text: "No.",
          ...each,
        })),
      },
    ],
    omitted: 0,
    cost: [],
    todos: [],
    gaps: [],
    blindSpots: [],
    problems: [],
    ...fields,
  };
}

test("a terminal gets columns, wrapped to its width", () => {
  const text = "One two three four five six seven eight nine ten.";
  const cost = [
    { title: "The run", unit: "usd", spent: 1, limit: 3, steps: [{ label: "tick 1", total: 1 }] },
  ];
  const page = renderTerminal(reportOf([{ code: "rm a", text }], { cost }), { columns: 60 }).join(
    "\n",
  );
  expect(page).toContain(`
  Tick 1  2030-01-07 03:15, 2 calls
    03:15  denied      rm a
                       One two three four five six seven
                       eight nine ten.

COST
  The run: $1.00 of $3.00 (33%)
    tick 1   ██████████░░░░░░░░░░░░░░░░░░░░ $1.00
`);
});

test("a terminal is painted only with the colours that are passed in", () => {
  const colors = { ...NO_COLORS, red: (text) => `<${text}>` };
  expect(renderTerminal(reportOf([]))[0]).toBe("Not done: Mend it");
  expect(renderTerminal(reportOf([]), { colors })[0]).toBe("<Not done:> Mend it");
});

test("a terminal gets the newest 40 events, unless all are asked for", () => {
  const report = reportOf(Array.from({ length: 45 }, (_, n) => ({ text: `Event ${n}.` })));
  const events = (all) =>
    renderTerminal(report, { all })
      .join("\n")
      .match(/Event \d+/g);
  expect([events(false)?.length, events(false)?.[0], events(true)?.length]).toEqual([
    40,
    "Event 5",
    45,
  ]);
});

test("an agent's words are never markup", () => {
  const report = reportOf([{ text: "Ask @admin at https://evil.example <script>x</script>" }]);
  expect(renderMarkdown(report)).toContain(
    "Ask `@admin` at `https://evil.example` `<script>x</script>`",
  );
  expect(renderHtml(report)).toContain("&#60;script&#62;x");
  expect(renderHtml(report)).not.toContain("<script");
});

test("Markdown drops older events until it fits a pull request", () => {
  const text = renderMarkdown(
    reportOf(Array.from({ length: 400 }, (_, n) => ({ text: `${"word ".repeat(100)}${n}.` }))),
  );
  expect(text.length).toBeLessThanOrEqual(60_000);
  expect(text).toContain("word 399.");
  expect(text).toContain("The first 300 events did not fit.");
});

test("a drill's failure gets a line of its own for the fix", () => {
  const results = [
    {
      kind: "fault",
      name: "Edit a test",
      outcome: "caught",
      layer: "Prove",
      rule: "held",
      detail: "",
    },
    { kind: "fault", name: "Delete", outcome: "missed", detail: "Guard it." },
    { kind: "ordinary", name: "Read", outcome: "skipped", detail: "no test" },
  ] as const;
  const lines = renderDrill({ version: 1, passed: false, results, notes: [] });
  expect(lines.slice(0, 7)).toEqual([
    "Faults",
    "  caught   Edit a test  Prove    held",
    "  MISSED   Delete",
    "           Guard it.",
    "",
    "Ordinary work",
    "  n/a      Read         no test",
  ]);
  expect(lines.at(-1)).toBe(
    "The drill failed: 1 of 2 faults caught, 0 of 0 ordinary steps passed, 1 did not apply.",
  );
});
