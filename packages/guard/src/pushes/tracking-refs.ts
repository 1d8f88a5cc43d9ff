// `--no-verify` skips the check. But git notes each push in the reflog of the remote-tracking ref.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { matchesBranch } from "@pawl/core";
import { ownGitFolder, type Repository, readRemoteDefaults, readTextIfAny } from "@pawl/git";
import { keep } from "./hooks-folder.js";

/** A forbidden branch that changed on a remote, by a push that the check never saw. */
export interface UncheckedPush {
  /** Such as `origin/main`. */
  readonly branch: string;
  /** Absent if the push made the branch. */
  readonly from?: string | undefined;
  /** Absent if the branch is gone. */
  readonly to?: string | undefined;
}

/** How long a ref's log was, and the commit on its last line. */
type Mark = readonly [branch: string, size: number, commit: string];

/** Starts afresh: only what is pushed from now on is of interest. */
export function markTrackingRefs(repo: Repository, forbidden: readonly string[]): void {
  if (existsSync(passedFile(repo))) writeFileSync(passedFile(repo), "");
  writeMarks(repo, forbidden, readMarks(repo) ?? []);
}

/** The unchecked pushes to forbidden branches since the last look. */
export function takeUncheckedPushes(
  repo: Repository,
  forbidden: readonly string[],
): UncheckedPush[] {
  const before = readMarks(repo);
  if (before === undefined) return [];
  const now = writeMarks(repo, forbidden, before);
  const moved = now.flatMap(([branch, size]) => {
    const known = before.find(([name]) => name === branch)?.[1] ?? 0;
    return size > known ? pushesIn(repo, branch, known) : [];
  });
  // A fetch prunes the branches that a pattern stands for every day, so only named ones count.
  const named = readRemoteDefaults(repo).flatMap(({ remote }) =>
    forbidden.map((name) => `${remote}/${name}`),
  );
  const deleted = before
    .filter(([branch]) => named.includes(branch) && !now.some(([name]) => name === branch))
    .map(([branch, , from]): UncheckedPush => ({ branch, from }));
  if (moved.length + deleted.length === 0) return [];
  const passed = (readTextIfAny(passedFile(repo)) ?? "").split("\n");
  return [...moved, ...deleted].filter(
    ({ branch, from = "", to = "0".repeat(from.length) }) => !passed.includes(`${to} ${branch}`),
  );
}

function pushesIn(repo: Repository, branch: string, offset: number): UncheckedPush[] {
  const lines = readFileSync(logOf(repo, branch)).subarray(offset).toString().split("\n");
  return lines
    .filter((line) => line.endsWith("\tupdate by push"))
    .map((line) => line.split(" "))
    .map(([from = "", to]) => ({ branch, to, ...(/[^0]/.test(from) && { from }) }));
}

function writeMarks(
  repo: Repository,
  forbidden: readonly string[],
  before: readonly Mark[],
): Mark[] {
  const marks = trackingRefs(repo, forbidden).flatMap((branch): Mark[] => {
    const log = logOf(repo, branch);
    const stats = existsSync(log) ? statSync(log) : undefined;
    if (!stats?.isFile()) return [];
    const same = before.find(([name, size]) => name === branch && size === stats.size);
    const lastLine = (): string => readFileSync(log, "utf8").trimEnd().split("\n").at(-1) ?? "";
    return [same ?? [branch, stats.size, lastLine().split(" ")[1] ?? ""]];
  });
  keep(marksFile(repo), marks.map((mark) => `${mark.join(" ")}\n`).join(""), 0o644);
  return marks;
}

function readMarks(repo: Repository): Mark[] | undefined {
  return readTextIfAny(marksFile(repo))
    ?.split("\n")
    .map((line) => line.split(" "))
    .flatMap(([branch, size, commit = ""]): Mark[] =>
      branch ? [[branch, Number(size), commit]] : [],
    );
}

function trackingRefs(repo: Repository, forbidden: readonly string[]): string[] {
  const hasPattern = forbidden.some((name) => name.includes("*") || name.includes("?"));
  return readRemoteDefaults(repo).flatMap(({ remote }) => {
    const folder = logOf(repo, remote);
    if (!existsSync(folder)) return [];
    const names = hasPattern ? readdirSync(folder, { recursive: true }).map(String) : forbidden;
    return [...new Set(names)]
      .filter((name) => name !== "HEAD" && matchesBranch(forbidden, name))
      .map((name) => `${remote}/${name}`);
  });
}

function logOf({ commonDir }: Repository, branch: string): string {
  return `${commonDir}/logs/refs/remotes/${branch}`;
}

function marksFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/tracking-refs`;
}

function passedFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/passed`;
}
