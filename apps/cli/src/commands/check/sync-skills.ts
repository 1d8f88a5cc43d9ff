import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import { queryGit, splitEntries } from "@pawl/git";
import { counted, plain } from "@pawl/text";
import { type JsonOption, report } from "../../output.js";
import { isSkillFile, readsOutsideText, withUntrustedSection } from "./untrusted-section.js";

/** A skill that reads outside text, as it is and as it should be. */
export interface ReadingSkill {
  readonly path: string;
  readonly text: string;
  readonly wanted: string;
}

/** `pawl sync --untrusted-input`. Every skill is worked out before any is written. */
export function syncSkills(root: string, options: JsonOption & { readonly check?: boolean }): void {
  const skills = findReadingSkills(root);
  const stale = skills.filter(({ text, wanted }) => text !== wanted);
  for (const { path, wanted } of options.check ? [] : stale)
    writeFileSync(join(root, path), wanted);

  const paths = stale.map(({ path }) => path);
  const fails = options.check === true && stale.length > 0;
  const summary = fails
    ? "Run `pawl sync --untrusted-input` to bring the section up to date."
    : `The section is up to date in ${counted(skills.length, "skill")}.`;
  report(
    options,
    {
      inSync: !fails,
      skills: skills.map(({ path }) => path),
      [options.check ? "stale" : "updated"]: paths,
    },
    [...paths.map((path) => `${options.check ? "Stale" : "Updated"}: ${plain(path)}`), summary],
  );
  process.exitCode = fails ? 2 : 0;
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
      const text = bytes.toString();
      if (!readsOutsideText(path, text)) return [];
      if (!isUtf8(bytes))
        throw new PawlError(`${path} is not UTF-8. Save it as UTF-8, then try again.`);
      return [{ path, text, wanted: withUntrustedSection(path, text) }];
    });
}
