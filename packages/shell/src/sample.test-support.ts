import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Effect, resolvePath, type Target } from "@pawl/core";
import { afterAll } from "vitest";
import { classifyShell, diskReader, type Reader, summarize } from "./index.js";
import type { ShellOptions } from "./walk.js";

export const FIXTURES = join(import.meta.dirname, "../../../tools/testkit/fixtures/shell-effects");

/** The repository that the specs' examples are written against, for one test file. */
export interface Sample {
  readonly root: string;
  readonly env: Record<string, string>;
  readonly reader: Reader;
  /** The effect of a line that starts in the repository, in `summarize`'s words. */
  summary(line: string, options?: ShellOptions): string;
}

export function sampleRepository(): Sample {
  const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "pawl-shell-")));
  afterAll(() => fs.rmSync(home, { recursive: true, force: true }));
  const root = join(home, "repo");
  const env = { PATH: process.env.PATH ?? "", HOME: home, LC_ALL: "C" };
  execFileSync("bash", [join(FIXTURES, "fixture.sh"), root], { env });
  const reader = diskReader({
    git(args, cwd) {
      try {
        return execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" });
      } catch {
        return undefined;
      }
    },
  });
  const summary = (line: string, options?: ShellOptions): string =>
    summarize(classifyShell(line, { cwd: root, home: "/home/dev", reader, ...options }), root);
  return { root, env, reader, summary };
}

/** Whether an effect lists a change to a file, once the links on disk are followed. */
export function changesFile(
  effect: Effect,
  file: string,
  readLink = diskReader().readLink,
): boolean {
  const covers = ({ path, tree }: Target, follows: boolean): boolean => {
    const real = resolvePath(path, readLink, follows);
    if (path.endsWith("/")) return `${real}/`.startsWith(`${file}/`);
    return real === file || (tree === true && file.startsWith(`${real}/`));
  };
  return (
    effect.writes.some((target) => covers(target, !target.noFollow)) ||
    effect.deletes.some((target) => covers(target, false))
  );
}
