import { cpSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ROOT, workspacePackages } from "./workspace.js";

test("the changesets can be read, and release all packages as one version", async () => {
  const repo = scratchRepo({
    ".changeset/any.md": '---\n"@pawl/text": patch\n---\n\nSo that there is always one.\n',
  });
  const files = [
    ".changeset/*",
    "pnpm-workspace.yaml",
    "package.json",
    "{apps,packages}/*/package.json",
  ];
  for (const file of globSync(files, { cwd: ROOT })) cpSync(join(ROOT, file), repo.path(file));
  repo.commit();

  const changeset = join(ROOT, "node_modules/.bin/changeset");
  await execa(changeset, ["status", "--output", "plan.json"], { cwd: repo.root, env: repo.env });

  const releases = JSON.parse(repo.read("plan.json")).releases.filter(
    ({ type }) => type !== "none",
  );
  expect(releases).toHaveLength(workspacePackages().length);
  expect(new Set(releases.map(({ newVersion }) => newVersion)).size).toBe(1);
});
