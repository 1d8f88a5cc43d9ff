// Packs every built package, and checks each tarball as its users would get it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { conclude, ROOT, type WorkspacePackage, workspacePackages } from "./workspace.js";

const run = execa({ cwd: ROOT, preferLocal: true });
const folder = mkdtempSync(join(tmpdir(), "pawl-tarballs-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

async function complaints(program: string, ...args: string[]): Promise<string[]> {
  const { failed, all, message } = await run(program, args, { reject: false, all: true });
  return failed ? [`${program}: ${all || message}`] : [];
}

async function problemsOf({ name, manifest }: WorkspacePackage): Promise<string[]> {
  const tarball = join(folder, `${name.replace("@pawl/", "pawl-")}-${manifest.version}.tgz`);
  const { stdout: files } = await run("tar", ["-tzf", tarball], { lines: true });
  const notices = manifest.bin ? ["dist/THIRD-PARTY-NOTICES.txt"] : [];
  const lacking = ["LICENSE", "README.md", ...notices].filter(
    (file) => !files.includes(`package/${file}`),
  );
  const tools = await Promise.all([
    complaints("publint", "run", "--strict", tarball),
    // The CLI is a program, and has no types.
    manifest.bin ? [] : complaints("attw", "--profile", "esm-only", tarball),
  ]);
  const problems = [...lacking.map((file) => `its tarball has no ${file}`), ...tools.flat()];
  return problems.map((problem) => `${name}: ${problem}`);
}

await run("npm", ["run", "tarballs", "--", "--pack-destination", folder]);
const problems: string[] = [];
for (const each of workspacePackages()) problems.push(...(await problemsOf(each)));
conclude("tarballs", problems);
