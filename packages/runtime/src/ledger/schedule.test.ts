import { expect, test } from "vitest";
import { renderSchedule } from "./schedule.js";

const render = (scheduler, root) =>
  renderSchedule({ root, repoDir: "/state/a--b", host: { env: { HOME: "/h" } } }, scheduler, [
    "/p",
  ]);

test.each([
  ["cron", "cd '/50\\% & $x' && exec /p tick --quiet"],
  ["systemd", "cd '/50%% & $$x' && exec /p tick --quiet\""],
  ["launchd", "cd '/50% &amp; $x' &amp;&amp; exec /p tick --quiet</string>"],
])("%s gets a path in its own escapes", (scheduler, expected) => {
  expect(render(scheduler, "/50% & $x")).toContain(expected);
});

test("a job's name has no two dashes in a row, and its path no line break", () => {
  expect(render("launchd", "/a")).toContain("<string>pawl-tick-a-b</string>");
  expect(() => render("cron", "/a\nb")).toThrow("line break");
});
