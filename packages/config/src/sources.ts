import { readFileSync, statSync } from "node:fs";
import { decodeText, messageOf, PawlError } from "@pawl/core";
import type { Config } from "./config.js";
import { isGatePolicy } from "./gate-owner.js";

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

/**
 * Reads the policy files without parsing them, which is cheap enough to do on every call. Another
 * tool's `gate.yaml` is none of them.
 */
export function readPolicySources(root: string): PolicySources {
  return policySourcesOf((name) =>
    name === "gate.yaml" ? readGateBytes(root) : readBytes(`${root}/${name}`),
  );
}

/** Whether `readPolicySources` would surely give just these. It is quicker, as it makes no decoder. */
export function hasPolicySources(root: string, sources: PolicySources): boolean {
  return POLICY_FILES.every((name) => {
    const [path, text] = [`${root}/${name}`, sources[name]];
    // A freeze can hold what a file that was not UTF-8 turned into, or another tool's file.
    if (text?.includes("\uFFFD") || text?.includes("\0")) return false;
    if (name === "gate.yaml" && text !== undefined && !isGatePolicy(text)) return false;
    try {
      return (isThere(path) ? readFileSync(path, "utf8") : undefined) === text;
    } catch {
      return false;
    }
  });
}

/** The policy files among those of some other place than a folder, such as a commit. */
export function policySourcesOf(read: (name: string) => Buffer | undefined): PolicySources {
  return Object.fromEntries(
    POLICY_FILES.flatMap((name) => {
      const bytes = read(name);
      if (bytes === undefined || (name === "gate.yaml" && !holdsGatePolicy(bytes))) return [];
      if (bytes.length > MAX_BYTES) throw unreadable(name, "it is larger than 1 MiB");
      return [[name, decodeText(bytes, name)]];
    }),
  );
}

/** The text of one policy file, or `undefined` when there is none. The limit is 1 MiB. */
export function readPolicyFile(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && decodeText(bytes, path);
}

/** Whether the folder has something named `gate.yaml` that is not policy. */
export function hasForeignGateFile(root: string): boolean {
  if (statSync(`${root}/gate.yaml`, { throwIfNoEntry: false }) === undefined) return false;
  const bytes = readGateBytes(root);
  return bytes === undefined || !holdsGatePolicy(bytes);
}

/** `POLICY_FILES`, without a `gate.yaml` that this config was not read from. */
export function policyFilesOf({ safety }: Config): string[] {
  return POLICY_FILES.filter((name) => name !== "gate.yaml" || safety.gate_file !== undefined);
}

function holdsGatePolicy(bytes: Buffer): boolean {
  return isGatePolicy(bytes.toString("latin1", 0, MAX_BYTES));
}

/** Another tool's may be a folder, or larger than ours may be. */
function readGateBytes(root: string): Buffer | undefined {
  const path = `${root}/gate.yaml`;
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return isFile ? readBytes(path, 64 * MAX_BYTES) : undefined;
}

function readBytes(path: string, limit = MAX_BYTES): Buffer | undefined {
  try {
    return isThere(path, limit) ? readFileSync(path) : undefined;
  } catch (error) {
    throw unreadable(path, messageOf(error));
  }
}

/** It throws for what must not be read, such as a pipe. */
function isThere(path: string, limit = MAX_BYTES): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return false;
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > limit) throw new Error("it is larger than 1 MiB");
  return true;
}

function unreadable(path: string, cause: string): PawlError {
  return new PawlError(`Cannot read ${path}: ${cause}. Mend it or move it away.`);
}
