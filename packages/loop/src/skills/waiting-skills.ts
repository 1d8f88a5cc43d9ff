import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Place } from "@pawl/guard";
import { readStored, type StoredFormat, saveFile, statIfAny, writeStored } from "@pawl/state";
import { z } from "zod";

/** A skill with the path that it is meant for. */
export interface PlacedSkill {
  readonly path: string;
  readonly text: string;
}

const FORMAT: StoredFormat<PlacedSkill> = {
  version: 1,
  schema: z.object({ path: z.string(), text: z.string() }),
  fix: "Delete it.",
};

/** Writes the skills that a person has approved since they were proposed, and gives their paths. */
export function adoptApprovedSkills(place: Place): string[] {
  const folder = folderOf(place);
  const waiting = existsSync(folder) ? readdirSync(folder) : [];
  if (waiting.length === 0) return [];
  const where = { type: "approval", request: (id: string) => waiting.includes(`${id}.json`) };
  const approvals = [...place.journal.search({ where })].filter(
    (entry) => entry.type === "approval",
  );
  return approvals.flatMap(({ request }) => {
    const skill = readStored(`${folder}/${request}.json`, FORMAT);
    if (skill === undefined) return [];
    const isWritten = writeSkill(skill);
    rmSync(`${folder}/${request}.json`);
    return isWritten ? [skill.path] : [];
  });
}

/** Keeps a skill until the request with this id is approved. */
export function holdSkill(place: Place, request: string, skill: PlacedSkill): void {
  writeStored(`${folderOf(place)}/${request}.json`, FORMAT, skill);
}

/** Writes a skill, unless a file has its name. */
export function writeSkill({ path, text }: PlacedSkill): boolean {
  if (statIfAny(path) !== undefined) return false;
  mkdirSync(dirname(path), { recursive: true });
  saveFile(path, text);
  return true;
}

function folderOf({ repoDir }: Place): string {
  return `${repoDir}/waiting-skills`;
}
