import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { scratchRepo } from "@pawl/testkit";
import { execa } from "execa";
import { afterAll } from "vitest";
import { ROOT, workspacePackages } from "../../scripts/workspace.js";

/** A folder in which an example can import our built packages, and whatever they depend on. */
export function exampleProject(): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "pawl-examples-")));
  afterAll(() => rmSync(project, { recursive: true }));
  const links = new Map([["@types/node", join(ROOT, "node_modules/@types/node")]]);
  for (const { name, dir, manifest } of workspacePackages()) {
    for (const each of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
      if (!links.has(each)) links.set(each, join(ROOT, dir, "node_modules", each));
    }
    links.set(name, join(ROOT, dir));
  }
  for (const [name, target] of links) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(target, join(project, "node_modules", name));
  }
  return project;
}

/** What a script prints in a small repository of its own, on `main`, whose check fails. */
export async function runExample(script: string, env: object = {}): Promise<string> {
  const repo = scratchRepo({ "check.sh": "exit 1\n", "tests/app.test.js": "", "app.js": "" });
  const { stdout } = await execa("node", [script], {
    cwd: repo.root,
    env: { ...repo.env, TMPDIR: repo.home, ...env },
    extendEnv: false,
  });
  return stdout;
}
