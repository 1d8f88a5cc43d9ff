import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { applyPatch } from "../index.js";

function patched() {
  const repo = scratchRepo({ "a.txt": "old\n", "b.bin": "old\n", "gone/c.txt": "old\n" });
  repo.git("rm", "-q", "gone/c.txt");
  repo.write({ "a.txt": "new\n", "b.bin": "new\n" });
  const patch = Buffer.from(`${repo.git("diff", "HEAD")}\n`);
  repo.git("reset", "-q", "--hard");
  return { repo, patch };
}

test("a patched file keeps its mode, and an emptied folder goes", () => {
  const { repo, patch } = patched();
  chmodSync(repo.path("a.txt"), 0o600);
  applyPatch(repo.root, patch);
  expect(readFileSync(repo.path("a.txt"), "utf8")).toBe("new\n");
  expect(statSync(repo.path("a.txt")).mode & 0o777).toBe(0o600);
  expect(readdirSync(repo.root)).toEqual([".git", "a.txt", "b.bin"]);
});

test("a file that cannot be written leaves every file as it was", () => {
  const { repo, patch } = patched();
  repo.commit({ ".gitattributes": "*.bin filter=broken\n" });
  repo.git("config", "filter.broken.clean", "cat");
  repo.git("config", "filter.broken.smudge", "false");
  repo.git("config", "filter.broken.required", "true");
  expect(() => applyPatch(repo.root, patch)).toThrow("b.bin");
  expect(repo.git("status", "--porcelain")).toBe("");
});
