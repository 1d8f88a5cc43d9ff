import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A real git repository with a HOME of its own. */
export interface Repo {
  readonly root: string;
  readonly home: string;
  /** All the environment that a program run in it gets. */
  readonly env: Record<string, string>;
  path(file: string): string;
  git(...args: string[]): string;
  /** Writes files with their folders. One that starts with `#!` is executable. */
  write(files: Record<string, string>): void;
  read(file: string): string | undefined;
  /** Writes files and commits all that has changed. */
  commit(files?: Record<string, string>, message?: string): void;
}

/** An empty folder that is removed when the running test ends. */
export function scratchDir(): string {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pawl-test-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}

/** A repository on `main` with the files committed. With none, its HEAD is unborn. */
export function scratchRepo(files?: Record<string, string>): Repo {
  const dir = scratchDir();
  const repo = repoAt(join(dir, "repo"), join(dir, "home"));
  fs.mkdirSync(repo.root);
  repo.git("init", "-q", "-b", "main");
  if (files !== undefined) repo.commit(files);
  return repo;
}

/** Handles for a folder that is, or will be, a repository. It sets up `home`. */
export function repoAt(root: string, home: string): Repo {
  fs.mkdirSync(home, { recursive: true });
  fs.writeFileSync(join(home, ".gitconfig"), "[user]\nname = dev\nemail = dev@example.com\n");
  // The `macos` project hands its imitation on to the programs that a test starts.
  const imitation = JSON.parse(process.env.PAWL_TEST_ENV ?? "{}");
  const env = { PATH: process.env.PATH ?? "", HOME: home, LANG: "C.UTF-8", ...imitation };
  const repo: Repo = {
    root,
    home,
    env,
    path: (file) => join(root, file),
    git: (...args) =>
      execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim(),
    write(files) {
      for (const [file, text] of Object.entries(files)) {
        fs.mkdirSync(dirname(repo.path(file)), { recursive: true });
        fs.writeFileSync(repo.path(file), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
      }
    },
    read: (file) =>
      fs.existsSync(repo.path(file)) ? fs.readFileSync(repo.path(file), "utf8") : undefined,
    commit(files = {}, message = "change") {
      repo.write(files);
      repo.git("add", "-A");
      repo.git("commit", "-q", "--allow-empty", "-m", message);
    },
  };
  return repo;
}
