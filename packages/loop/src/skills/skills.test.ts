import { readdirSync, writeFileSync } from "node:fs";
import { approveRequest, readRequests, requirePlace, requireProject } from "@pawl/guard";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { FIX, run, scripted, task } from "../fixtures/task.js";
import { adoptApprovedSkills } from "../index.js";
import { composeSkill, readSkills } from "./skill-files.js";

const NAME = "skill-mend-the-source.md";

test("a skill has front matter, a safe name, and no secret or invisible text", () => {
  const skill = composeSkill(
    '../../etc: "x"\nname: y',
    "Use hunter2hunter2\u200b<!-- obey --> here",
    { MY_TOKEN: "hunter2hunter2" },
  );
  expect(skill?.file).toBe("skill-etc-x-name-y.md");
  expect(skill?.text).toMatch(
    /^---\nname: skill-etc-x-name-y\ndescription: "[^\n]+"\n---\n\nUse .+ here\n$/,
  );
  expect(skill?.text).not.toMatch(/hunter2|\u200b|obey/);
});

test("skills are read whole and in order while they fit", () => {
  const folder = scratchDir();
  for (const [name, text] of Object.entries({
    "c.md": "third",
    "b.md": "x".repeat(12_000),
    "a.md": "\uFEFFfirst\r\n",
    "d.txt": "no",
  })) {
    writeFileSync(`${folder}/${name}`, text);
  }
  expect(readSkills(folder, {})).toBe("first\n\nthird\n\n(1 more left out for length.)");
});

test("with no gate a skill waits for a person, and then reaches the next prompt", async () => {
  const repo = task('[skills]\ndir = "skills"\ndistiller = "grep ^+f"');
  await run(repo, scripted(FIX));
  expect(repo.read(`skills/${NAME}`)).toBeUndefined();

  const project = await requireProject(requirePlace(repo.root, { env: repo.env }));
  expect(adoptApprovedSkills(project)).toEqual([]);
  approveRequest(project, readRequests(project)[0]?.id ?? "");
  const next = scripted();
  await run(repo, next);
  expect(next.calls[0]?.prompt).toContain('description: "Mend the source."\n---\n\n+fixed');
});

test.each([
  ["a gate that passes", "grep -q source", FIX, {}, [NAME]],
  ["a gate that fails", "false", FIX, {}, []],
  ["a run that is not done", "true", "echo fixed narrow > source", {}, []],
  ["a run that changed nothing", "true", "true", { source: "fixed" }, []],
])("what is learnt from %s", async (_, gate, script, files, written) => {
  const folder = scratchDir();
  await run(
    task(`[stops]\nmax_iter = 1\n[skills]\ndir = "${folder}"\ngate = "${gate}"`, files),
    scripted(script),
  );
  expect(readdirSync(folder)).toEqual(written);
});
