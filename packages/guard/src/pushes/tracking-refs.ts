// `--no-verify` skips the check. But git notes each push in the reflog of the remote-tracking ref.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { matchesBranch } from "@pawl/core";
import { ownGitFolder, type Repository, readRemoteDefaults, readTextIfAny } from "@pawl/git";
import { readCache, writeCache } from "@pawl/state";
import { areFresh, remove, type Stamps, takeStamps } from "./files.js";

/** A forbidden branch that changed on a remote, by a push that the check never saw. */
export interface UncheckedPush {
  /** Such as `origin/main`. */
  readonly branch: string;
  /** Absent if the push made the branch. */
  readonly from?: string | undefined;
  /** Absent if the branch is gone. */
  readonly to?: string | undefined;
}

/** The logs of the forbidden branches as they were last seen. */
interface Marks {
  readonly forbidden: readonly string[];
  readonly logs: readonly Log[];
  readonly stamps: Stamps;
}

interface Log {
  readonly branch: string;
  readonly size: number;
  readonly commit: string | undefined;
  /** Whether it is forbidden by name, and not by a pattern. */
  readonly isNamed: boolean;
}

/** Starts afresh: only what is pushed from now on is of interest. */
export function markTrackingRefs(repo: Repository, forbidden: readonly string[]): void {
  const known = readCache<Marks>(marksFile(repo));
  if (known && `${known.forbidden}` === `${forbidden}` && areFresh(known.stamps)) return;
  remove(passedFile(repo));
  writeMarks(repo, forbidden);
}

/** The unchecked pushes to forbidden branches since the last look. */
export function takeUncheckedPushes(repo: Repository): UncheckedPush[] {
  const before = readCache<Marks>(marksFile(repo));
  if (before === undefined || areFresh(before.stamps)) return [];
  const { logs } = writeMarks(repo, before.forbidden);
  const moved = logs.flatMap(({ branch, size }) => {
    const known = before.logs.find((log) => log.branch === branch)?.size ?? 0;
    return size > known ? pushesIn(repo, branch, known) : [];
  });
  // A fetch prunes the branches that a pattern stands for every day, and a remote takes its refs along.
  const remotes = readRemoteDefaults(repo);
  // So does one that is removed and added again, which shows in the config.
  const isReadded = (remote: string): boolean =>
    !areFresh(before.stamps.slice(0, 1)) &&
    !logs.some(({ branch }) => branch.startsWith(`${remote}/`));
  const deleted = before.logs
    .filter(({ branch, isNamed }) => isNamed && !logs.some((log) => log.branch === branch))
    .filter(({ branch }) =>
      remotes.some(({ remote }) => branch.startsWith(`${remote}/`) && !isReadded(remote)),
    )
    .map(({ branch, commit }): UncheckedPush => ({ branch, from: commit }));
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

function writeMarks(repo: Repository, forbidden: readonly string[]): Marks {
  const paths = new Set<string>();
  const logs = readRemoteDefaults(repo).flatMap(({ remote }) => {
    const folder = logOf(repo, remote);
    paths.add(folder);
    const names = existsSync(folder) ? readdirSync(folder, { recursive: true }).map(String) : [];
    return names.flatMap((name): Log[] => {
      const file = `${folder}/${name}`;
      // A new log shows in the stamp of its folder.
      if (
        forbidden.some(
          (pattern) => pattern.startsWith("*") || pattern.startsWith(`${dirname(name)}/`),
        )
      )
        paths.add(dirname(file));
      if (name === "HEAD" || !matchesBranch(forbidden, name)) return [];
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
      paths.add(file);
      const log = readFileSync(file);
      const commit = log.toString().trimEnd().split("\n").at(-1)?.split(" ")[1];
      const isNamed = forbidden.includes(name);
      return [{ branch: `${remote}/${name}`, size: log.length, commit, isNamed }];
    });
  });
  const marks = { forbidden, logs, stamps: takeStamps([`${repo.commonDir}/config`, ...paths]) };
  writeCache(marksFile(repo), marks);
  return marks;
}

function logOf({ commonDir }: Repository, branch: string): string {
  return `${commonDir}/logs/refs/remotes/${branch}`;
}

function marksFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/tracking-refs.json`;
}

function passedFile(repo: Repository): string {
  return `${ownGitFolder(repo)}/passed`;
}
