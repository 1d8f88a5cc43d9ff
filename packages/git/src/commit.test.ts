import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { isAncestor } from "./index.js";

test("an ancestor is the commit itself or one before it, and never a name that git lacks", () => {
  const repo = scratchRepo({ a: "" });
  repo.git("commit", "-q", "--allow-empty", "-m", "Second");
  expect(isAncestor(repo.root, "HEAD~", "HEAD")).toBe(true);
  expect(isAncestor(repo.root, "HEAD", "HEAD")).toBe(true);
  expect(isAncestor(repo.root, "HEAD", "HEAD~")).toBe(false);
  expect(isAncestor(repo.root, "--help", "HEAD")).toBe(false);
});
