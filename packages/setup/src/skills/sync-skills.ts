import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, PawlError } from "@pawl/core";
import { queryGit, splitEntries } from "@pawl/git";
import { saveFile } from "@pawl/state";
import { isSkillFile, readsOutsideText, withUntrustedSection } from "./untrusted-section.js";

/** A skill that reads outside text, as it is and as it should be. */
export interface ReadingSkill {
  readonly path: string;
  readonly text: string;
  readonly wanted: string;
}

/**
 * Puts the standard section on untrusted input in every skill that reads outside text. It gives
 * those skills, and the ones that lacked it. With `check` it changes no file.
 */
export function syncUntrustedInput(
  root: string,
  { check }: { readonly check?: boolean | undefined } = {},
): { readonly skills: string[]; readonly stale: string[] } {
  // Every skill is worked out before any is written.
  const skills = findReadingSkills(root);
  const stale = skills.filter(({ text, wanted }) => text !== wanted);
  for (const { path, wanted } of check ? [] : stale) saveFile(join(root, path), wanted);
  return { skills: skills.map(({ path }) => path), stale: stale.map(({ path }) => path) };
}

/** The skills and agents below `root` that read outside text. Ignored files and links are left out. */
export function findReadingSkills(root: string): ReadingSkill[] {
  const listing = queryGit(["ls-files", "-z", "--cached", "--others", "--exclude-standard"], root);
  if (listing === undefined)
    throw new PawlError(`${root} is not in a git repository. Run \`git init\`.`);
  return [...new Set(splitEntries(listing))]
    .filter(isSkillFile)
    .sort()
    .flatMap((path) => {
      if (!lstatSync(join(root, path), { throwIfNoEntry: false })?.isFile()) return [];
      const bytes = readFileSync(join(root, path));
      if (!readsOutsideText(path, bytes.toString())) return [];
      const text = decodeText(bytes, path);
      return [{ path, text, wanted: withUntrustedSection(path, text) }];
    });
}
