import { kindOf, readTextIfAny } from "./files.js";
import { queryGit } from "./query.js";
import type { Repository } from "./repository.js";

const OBJECT_ID = /^(?:[\da-f]{40}|[\da-f]{64})(?=\s|$)/;
const OWN_TO_WORKTREE = /^(?!refs\/)|^refs\/(?:bisect|worktree|rewritten)\//;
// Git follows no longer a chain.
const MAX_SYMBOLIC_DEPTH = 5;

/**
 * The object that a full ref name, such as `HEAD` or `refs/heads/main`, points at.
 * Starts a process only in a reftable repository.
 */
export function readRef(repo: Repository, fullName: string): string | undefined {
  if (/^[-/]|\.\./.test(fullName)) return undefined;
  if (usesReftable(repo)) {
    return queryGit(["rev-parse", "--quiet", "--verify", fullName], repo.root)?.trim();
  }
  let name = fullName;
  for (let depth = 0; depth < MAX_SYMBOLIC_DEPTH; depth += 1) {
    const loose = readLoose(repo, name);
    if (loose === undefined) return readPacked(repo, name);
    const target = targetOf(loose);
    if (target === undefined) return OBJECT_ID.exec(loose)?.[0];
    name = target;
  }
  return undefined;
}

/** The full name that a symbolic ref stands for. Any other ref has none. */
export function readSymbolicRef(repo: Repository, fullName: string): string | undefined {
  if (usesReftable(repo)) return queryGit(["symbolic-ref", "--quiet", fullName], repo.root)?.trim();
  let target: string | undefined;
  for (let depth = 0; depth < MAX_SYMBOLIC_DEPTH; depth += 1) {
    const next = targetOf(readLoose(repo, target ?? fullName) ?? "");
    if (next === undefined) break;
    target = next;
  }
  return target;
}

function usesReftable(repo: Repository): boolean {
  return kindOf(`${repo.commonDir}/reftable/tables.list`) !== undefined;
}

function readLoose(repo: Repository, name: string): string | undefined {
  return readTextIfAny(`${OWN_TO_WORKTREE.test(name) ? repo.gitDir : repo.commonDir}/${name}`);
}

function targetOf(content: string): string | undefined {
  return /^ref:\s*(\S+)/.exec(content)?.[1];
}

function readPacked(repo: Repository, name: string): string | undefined {
  if (OWN_TO_WORKTREE.test(name)) return undefined;
  const packed = readTextIfAny(`${repo.commonDir}/packed-refs`) ?? "";
  const end = packed.indexOf(` ${name}\n`);
  return end === -1 ? undefined : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}
