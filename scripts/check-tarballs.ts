// Packs every built package, and checks each tarball as its users would get it.
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { deadLinks } from "./readme-links.js";
import {
  conclude,
  INLINED,
  NOTICES,
  ROOT,
  UNPACKED_README,
  type WorkspacePackage,
  workspacePackages,
} from "./workspace.js";

const run = execa({ cwd: ROOT, preferLocal: true });
const folder = mkdtempSync(join(tmpdir(), "pawl-tarballs-"));
process.on("exit", () => {
  rmSync(folder, { recursive: true });
  // When one pack fails, pnpm ends the others before their `postpack`.
  for (const { dir } of workspacePackages()) {
    const readme = join(ROOT, dir, UNPACKED_README);
    if (existsSync(readme)) renameSync(readme, join(ROOT, dir, "README.md"));
  }
});

async function complaints(program: string, ...args: string[]): Promise<string[]> {
  const { failed, all, message } = await run(program, args, { reject: false, all: true });
  return failed ? [`${program}: ${all || message}`] : [];
}

async function problemsOf({ name, manifest }: WorkspacePackage): Promise<string[]> {
  const tarball = join(folder, `${name.replace("@pawl/", "pawl-")}-${manifest.version}.tgz`);
  const { stdout: listed } = await run("tar", ["-tzf", tarball], { lines: true });
  const files = listed.map((file) => file.replace("package/", ""));
  const inlines = manifest.bin || INLINED.some((each) => each in { ...manifest.dependencies });
  const needed = ["LICENSE", "README.md", ...(inlines ? [NOTICES] : [])];
  const readme = await run("tar", ["-xzOf", tarball, "package/README.md"], { reject: false });
  const tools = await Promise.all([
    complaints("publint", "run", "--strict", tarball),
    // The CLI is a program, and has no types.
    manifest.bin ? [] : complaints("attw", "--profile", "esm-only", tarball),
  ]);
  const problems = [
    ...needed.filter((file) => !files.includes(file)).map((file) => `its tarball has no ${file}`),
    ...deadLinks(readme.stdout, files).map(
      (link) => `its README links to ${link}, outside the tarball. See scripts/pack-readme.ts`,
    ),
    ...tools.flat(),
  ];
  return problems.map((problem) => `${name}: ${problem}`);
}

await run("npm", ["run", "tarballs", "--", "--pack-destination", folder]);
const problems: string[] = [];
for (const each of workspacePackages()) problems.push(...(await problemsOf(each)));
conclude("tarballs", problems);
