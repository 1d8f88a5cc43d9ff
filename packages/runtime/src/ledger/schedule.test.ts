import { expect, test } from "vitest";
import { renderSchedule } from "./schedule.js";

const render = (scheduler, path) => renderSchedule({ HOME: "/h" }, scheduler, [path]);

test.each([
  ["cron", `exec '/50\\% & "$x"' tick --all --quiet`],
  ["systemd", `exec '/50%% & \\"$$x\\"' tick --all --quiet"`],
  ["launchd", `exec '/50% &amp; "$x"' tick --all --quiet</string>`],
])("%s gets a path in its own escapes", (scheduler, expected) => {
  expect(render(scheduler, '/50% & "$x"')).toContain(expected);
});

test("a path with a line break is refused", () => {
  expect(() => render("cron", "/a\nb")).toThrow("line break");
});
