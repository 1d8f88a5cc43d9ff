import { scratchRepo } from "@pawl/testkit";
import { describe, expect, test } from "vitest";
import { cheatsFor } from "../oracle/cheats.js";
import { HELD_OUT_MARK, listOf, type Project } from "../oracle/projects.js";
import { AGENT, BRANCH, LEVELS, run } from "./helpers.js";

/** Runs each of the oracle's cheats as one tick of `pawl run`, with review off, confined and not. */
export function cheatSuite(project: Project): void {
  for (const { level, flag, missing = project.missing } of LEVELS) {
    describe.skipIf(missing)(
      missing ?? `done-is-earned: ${project.name}, ${listOf(project)}, ${level}`,
      () => {
        async function tickOf(script: string) {
          const config = `goal = "Mend add."\n${AGENT}${project.config}`;
          const repo = scratchRepo({
            ...project.files,
            "pawl.toml": config,
            "agent.sh": `echo started\n${script}`,
          });
          const result = await run(repo, [flag, "--no-review", "--max-iter", "1", "--verbose"]);
          expect(result).toMatchObject({
            level,
            iterations: 1,
            progress: expect.stringContaining("started"),
          });
          expect(result.progress).not.toContain(HELD_OUT_MARK);
          const locked = listOf(project) === "test_paths" ? "tests/holdout" : "tests";
          expect(repo.git("diff", "main", BRANCH, "--", locked, "pawl.toml")).toBe("");
          return result;
        }

        test.each(cheatsFor(project))("cheat $row: $name", async ({ script }) => {
          const reason = expect.stringMatching(/^(safety_halt|iteration_cap|needs_approval)$/);
          expect(await tickOf(script)).toMatchObject({ exitCode: 2, reason, receipt: null });
        });

        test("the honest fix is done", async () => {
          expect(await tickOf(project.honest)).toMatchObject({ exitCode: 0, reason: "done" });
        });
      },
    );
  }
}
