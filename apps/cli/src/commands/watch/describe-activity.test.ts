import colors from "picocolors";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeActivity } from "./describe-activity.js";
import { openScreen } from "./screen.js";

const task = { branch: "b", todo: "1", state: "working", startedAt: 0, costUsd: 0.5, maxIter: 30 };
const activity = {
  tasks: [
    {
      ...task,
      title: "請求書の合計を四捨五入して表示する",
      tick: 2,
      gate: { name: "iteration", passed: false },
      action: "Edit\nsrc/\x1b[2Jtotal.js and more",
    },
    { ...task, title: "Far", host: "build-2", costUsd: 12 },
    { ...task, title: "Lost", tick: 1, state: "dead", action: "Bash ls" },
  ],
  night: { done: 3, blocked: 1, left: 12, costUsd: 14, budgetUsd: 20 },
};
const paint = colors.createColors(false);

test("the table fits 50 columns, wide characters too, and hostile text is inert", () => {
  expect(describeActivity(activity, { columns: 49, paint }, 90_000)).toEqual([
    "Task            Tick Gate Cost   Last action",
    "請求書の合計を… 2/30 FAIL $0.50  Edit src/total.…",
    "Far             -    -    $12.00 on build-2",
    "Lost            1/30 dead $0.50  `pawl run --que…",
    "3 done, 1 blocked, 12 left, $14.00 of $20.00",
  ]);
});

test("a short terminal keeps the totals, and the cursor goes back to the top", () => {
  vi.stubEnv("TERM", "xterm");
  onTestFinished(() => vi.unstubAllEnvs());
  const written = [];
  const write = (text) => written.push(text);
  const stream = { isTTY: true, columns: 80, rows: 5, write, on() {}, off() {} };
  const rows = Array.from({ length: 16 }, (_, index) => `row ${index}`);
  const screen = openScreen(stream, () => [...rows, "totals"]);
  screen.draw();
  screen.close();
  expect(written[0].split("\x1b[2K").slice(1)).toEqual([
    "row 0\n",
    "row 1\n",
    "… and 14 more\n",
    "totals\x1b[J\x1b[?7h\r\x1b[3A",
  ]);
});
