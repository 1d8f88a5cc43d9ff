import type { PathSet } from "../path-set.js";
import type { Policy } from "../policy.js";
import { strictest } from "../verdict.js";
import { changeReason, GIVE_UP, isChange, needsConsent } from "./consent.js";

/** Folders or globs in which frozen files cannot change and new ones are welcome. */
export interface AppendOnly {
  readonly paths: PathSet;
  readonly isFrozen: (path: string) => boolean;
}

/** Keeps the files that judge the work as they are. Reading and running them passes. */
export function protectPaths(paths: PathSet, appendOnly?: AppendOnly): Policy {
  const next =
    "Leave it as it is and change the code under test. If the file itself is wrong, " +
    `tell the user what should change; if that leaves you stuck, ${GIVE_UP}.`;
  return (facts) =>
    strictest(
      facts.touches
        .filter((touch) => isChange(touch) && isProtected(touch.path, paths, appendOnly))
        .map((touch) => {
          const appendable = appendOnly?.paths.has(touch.path) === true;
          return needsConsent(facts, "protected-path", {
            ...changeReason(touch, appendable ? "which is frozen" : "which is protected"),
            next: appendable ? `${next} New tests are welcome in a new file.` : next,
          });
        }),
    );
}

/** Whether `protectPaths` objects to a change of this file. */
export function isProtected(path: string, paths: PathSet, appendOnly?: AppendOnly): boolean {
  return appendOnly?.paths.has(path) ? appendOnly.isFrozen(path) : paths.has(path);
}
