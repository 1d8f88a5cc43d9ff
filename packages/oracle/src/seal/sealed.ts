import { readdirSync } from "node:fs";
import { isToolCache, type Tree, treeFileAt } from "@pawl/git";
import { readFolder, type StoredFormat, statIfAny } from "@pawl/state";
import type { WorktreeStores } from "../files/restore.js";

type Site = Pick<WorktreeStores, "dir" | "sealDir">;

/** Whether a repository's held-out tests are to be kept off the disk. Each hook call reads it. */
export interface Seal {
  /** False once a person has unsealed them, or has said no. */
  readonly on: boolean;
  /** Whether git tracks any of them, and so may write them back. */
  readonly tracked?: boolean | undefined;
  /** For each worktree by its git folder, the indexes as they were when it last found all hidden. */
  readonly stamps?: Readonly<Record<string, string>> | undefined;
}

const FIX = "A person must run `pawl freeze`.";
const SEAL: StoredFormat<Seal> = {
  version: 1,
  isValid: ({ on }) => typeof on === "boolean",
  fix: FIX,
};
const COMMITTED: StoredFormat<{ readonly files: readonly (readonly [string, string])[] }> = {
  version: 1,
  isValid: ({ files }) => Array.isArray(files),
  fix: FIX,
};

/** A repository's seal, if a person has ever chosen. */
export function readSeal(site: WorktreeStores): Seal | undefined {
  return site.state.read(`${sealHome(site)}/seal.json`, SEAL);
}

/** Replaces a repository's seal. */
export function writeSeal(site: WorktreeStores, seal: Seal): void {
  site.state.write(`${sealHome(site)}/seal.json`, SEAL, seal);
}

/** Whether any file is sealed. It costs one look at a folder. */
export function hasSealed(site: Site): boolean {
  return statIfAny(sealedFolder(site)) !== undefined && readdirSync(sealedFolder(site)).length > 0;
}

/** Git's id for each sealed file that a commit holds. Any other is the only copy there is. */
export function readCommittedIds(site: WorktreeStores): Map<string, string> {
  return new Map(site.state.read(`${sealHome(site)}/sealed-ids.json`, COMMITTED)?.files);
}

/** Replaces those ids. */
export function writeCommittedIds(site: WorktreeStores, ids: ReadonlyMap<string, string>): void {
  site.state.write(`${sealHome(site)}/sealed-ids.json`, COMMITTED, { files: [...ids] });
}

/** The state folder that holds a repository's seal. */
export function sealHome({ dir, sealDir }: Site): string {
  return sealDir ?? dir;
}

/** The folder that holds a repository's sealed tests, as plain files. Its name carries the format. */
export function sealedFolder(site: Site): string {
  return `${sealHome(site)}/sealed-v1`;
}

/** The paths of the sealed files. */
export function listSealed(site: Site): string[] {
  const visit = (path: string): string[] => {
    const stats = statIfAny(`${sealedFolder(site)}/${path}`);
    if (!stats?.isDirectory()) return stats === undefined || isToolCache(path) ? [] : [path];
    const names = readFolder(`${sealedFolder(site)}/${path}`)
      .map(({ name }) => name)
      .sort();
    return names.flatMap((name) => visit(path === "" ? name : `${path}/${name}`));
  };
  return visit("");
}

/** The sealed files, by the paths that they had in the worktree. */
export function readSealed(site: Site): Tree {
  return new Map(
    listSealed(site).map((path) => [path, treeFileAt(`${sealedFolder(site)}/${path}`)]),
  );
}
