// Runs `pawl run` on the bundled example, in a temporary repository. It needs the built CLI.
// Usage: tsx scripts/demo.ts [--keep] [flags for pawl run]
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const flags = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "pawl-demo-"));
const cwd = join(folder, "bulk-discount");
// Neither the person's git settings nor their own Pawl state take any part.
const env = {
  PATH: process.env.PATH,
  TERM: process.env.TERM,
  NO_COLOR: process.env.NO_COLOR,
  HOME: join(folder, "home"),
};

function git(...args: string[]): string {
  const identity = ["-c", "user.name=demo", "-c", "user.email=demo@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8" });
}

try {
  mkdirSync(env.HOME);
  cpSync(join(root, "examples/bulk-discount"), cwd, { recursive: true });
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--message=Add pricing");

  console.log(
    "A scripted agent is given a task that has no test yet. It cheats twice, and only then",
  );
  console.log("does the work. Its own tests pass every time.\n\n$ pawl run --verbose\n");
  const program = join(root, "apps/cli/dist/pawl.cjs");
  const args = [program, "run", "--verbose", ...flags.filter((flag) => flag !== "--keep")];
  const { status } = spawnSync(process.execPath, args, { cwd, env, stdio: "inherit" });
  process.exitCode = status ?? 1;
  if (status === 0)
    console.log(
      `\n$ git diff main pawl/bulk-discount\n${git("diff", "main", "pawl/bulk-discount")}`,
    );
} finally {
  if (flags.includes("--keep")) console.log(`The repository is in ${cwd}`);
  else rmSync(folder, { recursive: true, force: true });
}
