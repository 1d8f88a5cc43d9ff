import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { renderSchedule } from "./schedule.js";

const render = (scheduler, name) =>
  renderSchedule(
    {
      root: "/r",
      repoDir: "/state/a--b",
      dir: `${scratchDir()}${name}`,
      claim() {},
      host: { env: { HOME: "/h" } },
    },
    scheduler,
    ["/p"],
  );

test.each([
  ["cron", `/50\\% & $x/root') && cd "$root" && exec /p tick --quiet`],
  ["systemd", `/50%% & $$x/root') && cd \\"$$root\\" && exec /p tick --quiet"`],
  [
    "launchd",
    `/50% &amp; $x/root') &amp;&amp; cd "$root" &amp;&amp; exec /p tick --quiet</string>`,
  ],
])("%s gets a path in its own escapes", (scheduler, expected) => {
  expect(render(scheduler, "/50% & $x")).toContain(expected);
});

test("a job's name has no two dashes in a row, and its path no line break", () => {
  expect(render("launchd", "/a")).toContain("<string>pawl-tick-a-b</string>");
  expect(() => render("cron", "/a\nb")).toThrow("line break");
});
