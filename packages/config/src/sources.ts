import { readFileSync, statSync } from "node:fs";
import { messageOf, PawlError } from "@pawl/core";

/** Every file that policy is read from, relative to the repository's root. */
export const POLICY_FILES = [
  "pawl.toml",
  "loopkit.toml",
  "gate.yaml",
  "loop-budget.md",
  "loop-constraints.md",
] as const;

/** The text of each policy file that exists, by its name. */
export type PolicySources = Readonly<Record<string, string>>;

const MAX_BYTES = 1024 * 1024;

/** Reads the policy files without parsing them, which is cheap enough to do on every call. */
export function readPolicySources(root: string): PolicySources {
  return Object.fromEntries(
    POLICY_FILES.flatMap((name) => {
      const text = readPolicyFile(`${root}/${name}`);
      return text === undefined ? [] : [[name, text]];
    }),
  );
}

/** The text of one policy file, or `undefined` when there is none. The limit is 1 MiB. */
export function readPolicyFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return undefined;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_BYTES) throw new Error("it is larger than 1 MiB");
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new PawlError(`Cannot read ${path}: ${messageOf(error)}. Mend it or move it away.`);
  }
}
