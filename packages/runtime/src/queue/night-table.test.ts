import { slack, telegram } from "@pawl/notifier";
import { expect, test } from "vitest";
import { CHAT, serveSlack, serveTelegram, TOKEN } from "../../../notifier/src/testing/services.js";
import { tableOfNight } from "../index.js";
import { messageOfNight } from "./night-message.js";

const DONE = { id: "3f2a", title: "a", reason: "done", status: "shipped", detail: "", costUsd: 1 };
const ASKS = { reason: "needs_approval", status: "blocked", amendment: "waiting" };
const nightOf = (tasks, more = {}) => ({
  ...{ costUsd: tasks.length, budgetUsd: 20, proposed: [], ...more },
  tasks: tasks.map((task) => ({ ...DONE, ...task })),
});

test.each([
  [{ amendment: "approved" }, "Done", "1 approved", "$1.00"],
  [{ hasMoved: true }, "Changed since", "", "$1.00"],
  [{ ...ASKS, requests: ["1"] }, "Needs approval", "1 waiting", "$1.00"],
  [{ ...ASKS, requests: [] }, "Answered", "1 answered", "$1.00"],
  [{ reason: "gave_up", unmetered: true }, "Shipped by hand", "", "over $1.00"],
  [{ reason: "error", status: "killed", unmetered: true, costUsd: 0 }, "Killed", "", "unmetered"],
  [{ reason: "waiting", status: "open", costUsd: 0 }, "Not started", "", ""],
])("%o is %s", (task, verdict, amendments, cost) => {
  const { headline, rows } = tableOfNight(nightOf([task]));
  expect(rows).toMatchObject([{ verdict, amendments, cost }]);
  expect(headline).toBe(`${verdict === "Done" ? 1 : 0} of 1 done`);
});

test.each([
  [{ kind: "passed" }, "passes the gates. Pawl has merged nothing."],
  [{ kind: "failed", problems: ["t fails"] }, "fails the gates: `t fails`."],
  [{ kind: "unproved", why: "No gate ran." }, "is not proved. No gate ran."],
])("the notes tell of conflicts, and of a merge that is %o", (verdict, end) => {
  const [a, b, c, d, e] = [..."abcde"].map((id) => ({ id, title: id }));
  const fit = { conflicts: [{ branches: [a, b], paths: ["x.js"] }], merged: [c, d], verdict };
  expect(tableOfNight(nightOf([a, b, c, d, e], { fit })).notes.map(({ text }) => text)).toEqual([
    "The night spent $5.00 of $20.00.",
    "`a` and `b` conflict, in `x.js`.",
    `The merge of the 2 other done branches ${end}`,
    "Not tried with the others: `e`.",
  ]);
});

test.each(["Round totals", "<&>".repeat(200), "` @here \u001b[2J\u202e\n".repeat(50)])(
  "200 tasks make one message in Slack and in Telegram, with what waits first (%#)",
  async (title) => {
    const done = Array.from({ length: 199 }, () => ({ title, branch: title, failToPass: [title] }));
    const conflicts = done.map((task) => ({ branches: [task, task], paths: [title, title] }));
    const fit = { conflicts, merged: [], verdict: { kind: "unproved", why: "" } };
    const night = nightOf([...done, { ...ASKS, title, requests: ["9d7e"] }], { fit });
    const message = { key: "k", kind: "night", text: messageOfNight(night, "shop") };
    const [chat, bot] = [await serveSlack(), await serveTelegram()];
    await slack({ url: chat.url }).send(message);
    await telegram({ token: TOKEN, chatId: CHAT, apiUrl: bot.url }).send(message);

    expect([chat.seen.length, bot.seen.length]).toEqual([1, 1]);
    const [{ text }] = bot.seen;
    expect(text).toMatch(/^Night in shop: 199 of 200 done, \$200.00\n\nNeeds approval: /);
    expect(text).toMatch(/pawl approve 9d7e\n[\s\S]*And \d+ more: \d+ done.\n\nTotal: 199 fail/);
    expect(["\u001b", "\u202e"].filter((each) => text.includes(each))).toEqual([]);
  },
);
