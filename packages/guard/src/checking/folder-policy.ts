import { relative } from "node:path";
import { type Config, parsePolicy, readPolicyFile, readPolicySources } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findRepository } from "@pawl/git";

/** The policy files of a folder, parsed. It needs no `pawl init`, and no repository. */
export interface FolderPolicy {
  readonly root: string;
  readonly config: Config;
  /** The gate file's path from the root, where it is not the usual one. */
  readonly ownFiles: readonly string[];
}

/** The folder that policy is read from: this one if it has any, else its repository's root. */
export function policyRoot(cwd: string): string {
  return Object.keys(readPolicySources(cwd)).length > 0 ? cwd : (findRepository(cwd)?.root ?? cwd);
}

/** Reads the policy in `root`, with `gateFile`, an absolute path, in place of its `gate.yaml`. */
export function requirePolicy(root: string, gateFile?: string): FolderPolicy {
  const sources = readPolicySources(root);
  if (gateFile === undefined) {
    if (Object.keys(sources).length > 0)
      return { root, config: parsePolicy(sources), ownFiles: [] };
    throw new PawlError(
      `There is no pawl.toml or gate.yaml in ${root}. Run \`pawl init\`, or add one.`,
    );
  }
  const gate = readPolicyFile(gateFile);
  if (gate === undefined)
    throw new PawlError(`There is no gate file at ${gateFile}. Check --gate-file.`);
  const gateName = relative(root, gateFile);
  const config = parsePolicy({ ...sources, "gate.yaml": gate }, { gateName });
  return { root, config, ownFiles: [gateName] };
}
