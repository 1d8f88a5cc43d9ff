import { requirePlace } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { openIncident } from "../index.js";

test("a revert is by the person whom the environment names, and runs none of their hooks", async () => {
  const repo = scratchRepo({ a: "good\n" });
  repo.commit({ a: "bad\n" });
  repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\nexit 1\n" });
  const env = { ...repo.env, GIT_AUTHOR_NAME: "on call", GIT_DIR: `${repo.home}/elsewhere` };
  const { branch, files } = await openIncident(requirePlace(repo.root, { env }), "HEAD", "broke");
  expect(files).toEqual(["a"]);
  expect(repo.git("show", `${branch}:a`)).toBe("good");
  expect(repo.git("log", "--format=%an", `main..${branch}`)).toBe("on call\non call");
});
