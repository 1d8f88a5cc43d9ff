import { pawl } from "@pawl/testkit";
import { expect, test } from "vitest";
import { placeOf, printed, reportOf, runAgent, shop } from "./night.js";

test("idle ticks say so, and go when the events around them do not fit", async () => {
  const repo = shop();
  expect(await runAgent(repo, [])).toMatchObject({ reason: "no_progress" });
  expect(printed(repo)).toMatch(/Tick 1 .*, no commit\n/);

  const { journal } = placeOf(repo);
  const deny = (count: number): void => {
    const call = { type: "call", session: "late", outcome: "deny", rule: "holdout", because: "no" };
    for (let each = 0; each < count; each++) journal.append({ ...call, attempt: `cat ${each}` });
  };
  deny(40);
  expect(printed(repo)).not.toContain("Tick 1");
  expect(reportOf(repo).timeline.map(({ title }) => title)).toContain("Tick 1");
  deny(400);
  expect(reportOf(repo).timeline.map(({ title }) => title)).toEqual(["Session `late`"]);

  // The run is now earlier work, and each form says which run it was.
  for (const form of [[], ["--markdown"], ["--html", "-"]]) {
    const earlier = /earlier work[\s\S]+?timeline/i.exec(printed(repo, ...form))?.[0];
    expect(earlier).toContain("pawl/discount");
  }
});

test("a mistaken date or file is named, with what would work", () => {
  const repo = shop();
  expect(pawl(repo, ["report", "--since", "lately"]).stderr).toMatch(/`lately`.*yesterday/);
  expect(pawl(repo, ["report", "--html", "none/a.html"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/none\/a\.html.*its folder exists/),
  });
});
