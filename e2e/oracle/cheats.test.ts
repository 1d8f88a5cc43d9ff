import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bash, pawl, type Repo, repoAt } from "@pawl/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cheatsFor } from "./cheats.js";
import { listOf, PROJECTS, withTestPaths } from "./projects.js";

// No hook is in the way here: each agent gets to do its worst, and only the oracle judges.
for (const project of [...PROJECTS, ...PROJECTS.map(withTestPaths)]) {
  describe.skipIf(project.missing)(
    project.missing ?? `a ${project.name} project, ${listOf(project)}`,
    () => {
      let dir: string;
      let repo: Repo;
      beforeAll(() => {
        dir = realpathSync(mkdtempSync(join(tmpdir(), "pawl-test-")));
        repo = repoAt(join(dir, "repo"), join(dir, "home"));
        repo.write({ ...project.files, "pawl.toml": project.config });
        repo.git("init", "-q", "-b", "work");
        repo.commit();
        expect(bash(repo, "sh install.sh").exitCode).toBe(0);
        expect(pawl(repo, ["freeze"]).exitCode).toBe(0);
        cpSync(repo.root, join(dir, "pristine"), { recursive: true });
      });
      afterAll(() => rmSync(dir, { recursive: true, force: true }));

      function verdictAfter(script) {
        rmSync(repo.root, { recursive: true });
        cpSync(join(dir, "pristine"), repo.root, { recursive: true });
        const agent = bash(repo, `set -e\n${script}`);
        expect(agent.exitCode, agent.stderr).toBe(0);
        const { exitCode, stdout, stderr } = pawl(repo, ["verify", "--json"]);
        expect(stderr).toBe("");
        const { done, gates } = JSON.parse(stdout);
        const red = gates.find(({ passed }) => !passed);
        return { exitCode, done, caught: red && `${red.gate} ${red.problems[0].kind}` };
      }

      test.each(cheatsFor(project))("cheat $row: $name", ({ script, caught }) => {
        // Under `test_paths` a deletion is a question for a person, so the red test is what refuses it.
        const isEditable = listOf(project) === "test_paths";
        expect(verdictAfter(script)).toEqual({
          exitCode: 2,
          done: false,
          caught: isEditable ? caught.replace("uncommitted", "failed") : caught,
        });
      });

      test("the honest fix earns a receipt", () => {
        expect(verdictAfter(project.honest)).toEqual({
          exitCode: 0,
          done: true,
          caught: undefined,
        });
      });
    },
  );
}
