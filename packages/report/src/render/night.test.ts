import { tableOfNight } from "@pawl/runtime";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { renderMarkdown, renderNight } from "../index.js";

const AT = new Date().toISOString();
const tableOf = (...tasks) =>
  tableOfNight({
    ...{ costUsd: tasks.length, budgetUsd: 20, proposed: [] },
    tasks: tasks.map((task) => ({ id: "1", reason: "done", costUsd: 1, ...task })),
  });
const markdownOf = (table) =>
  renderMarkdown({
    ...{ from: AT, to: AT, night: { ...table, words: [] }, omitted: 0 },
    totals: { ticks: 0, calls: 0, denied: 0, repaired: 0 },
    ...{ earlier: [], decisions: [], timeline: [], cost: [], todos: [], gaps: [] },
    ...{ blindSpots: [], problems: [] },
  });

test("the table fits 80 columns, with wide letters and a long title", () => {
  const publication = { pullRequest: { url: "https://forge.example/pull/7" } };
  const table = tableOf(
    { title: "合計を丸める\u001b[2J\u202e", branch: "pawl/a", failToPass: ["t::a", "t::b"] },
    { title: "Show the rounding on every invoice that we print", branch: "pawl/b", publication },
  );
  expect(renderNight(table, { columns: 80 }).join("\n")).toBe(`The night: 2 of 2 done

Task and branch                         Verdict  Fail-to-pass  Amendments  Cost
${"─".repeat(80)}
合計を丸める                            Done     2             -           $1.00
  pawl/a
  ✓ t::a, and 1 more
Show the rounding on every invoice      Done     -             -           $1.00
that we print
  https://forge.example/pull/7
${"─".repeat(80)}
Total                                            2             -           $2.00

The night spent $2.00 of $20.00.`);
});

test("no title leaves its cell in Markdown", () => {
  const title = "a | <b> \\| [x](y) \\\\| ` @all";
  const page = new MarkdownIt({ html: true }).render(
    markdownOf(tableOf({ title, branch: title, failToPass: [title] })),
  );
  expect(page.match(/<td[ >]/g)).toHaveLength(12);
  expect(page).toContain("</code></td>\n<td>Done</td>");
  expect(page).not.toMatch(/<b>|<a /);
});

test("200 long rows make way until the Markdown fits a pull request", () => {
  const long = "x".repeat(500);
  const tasks = Array(200).fill({ title: long, branch: long, failToPass: [long] });
  const text = markdownOf(tableOf(...tasks));
  expect(text.length).toBeLessThanOrEqual(60_000);
  expect(text).toMatch(/\| and \d+ more \|.*\n\| \*\*Total\*\* \| {2}\| 200 \|/);
});
