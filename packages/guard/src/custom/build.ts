import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf, PawlError, pathWithin } from "@pawl/core";
import { findMainCheckout, findRepository } from "@pawl/git";
import { plain, quote } from "@pawl/text";
import type { Host, PolicyCode } from "../host.js";
import { statOf } from "../project/disk.js";
import { contain } from "./contain.js";
import { loadPolicies, POLICY_TIMEOUT_MS } from "./load.js";

/** The folder that a policy is named from, and what can build it. */
export interface PolicySite {
  readonly root: string;
  readonly host?: Host | undefined;
  /** More folders of packages to look in. */
  readonly alsoIn?: readonly string[];
}

/** A policy that has been bundled. None of it has run. */
export interface BuiltPolicy {
  readonly policy: PolicyCode;
  /** Runs its module, and gives the policy if that loads. An error names the file and the line. */
  readonly load: () => PolicyCode;
}

/** Bundles a policy from its source as that is now. */
export async function buildPolicy(site: PolicySite, specifier: string): Promise<BuiltPolicy> {
  const { root, host, alsoIn = [] } = site;
  if (host?.bundlePolicy === undefined) {
    throw new PawlError(
      `The policy ${quote(specifier)} is not pinned, and this program cannot build it. Run \`pawl freeze\` in ${root}.`,
    );
  }
  // A linked worktree lacks what is installed, and what its branch does not have yet.
  const repo = findRepository(root);
  const main = (repo && findMainCheckout(repo)) ?? root;
  const home = [root, main].find((folder) => holds(folder, specifier));
  const from = realpathSync(home ?? root);
  const entry = home === undefined ? specifier : asPath(specifier);
  const { code, map, ...bundle } = await host.bundlePolicy(entry, from, [
    `${main}/node_modules`,
    ...alsoIn,
  ]);

  const nameOf = (path: string): string => pathWithin(from, path) ?? path;
  const sources = Object.fromEntries(
    Object.entries(bundle.sources).map(([path, hash]) => [nameOf(path), hash]),
  );
  const named = resolve(from, specifier);
  const link = home !== undefined && statOf(named)?.isSymbolicLink() ? [nameOf(named)] : [];
  const files = [...Object.keys(sources), ...link].filter(
    (name) => !/^\/|(^|\/)node_modules\//.test(name),
  );
  const policy = { specifier, code, sources, files };
  return { policy, load: () => tryLoading(policy, map) };
}

/** Like the config's other paths, a file's needs no `./`. A folder's does, to tell it from a package. */
function holds(folder: string, specifier: string): boolean {
  const path = resolve(folder, specifier);
  return existsSync(path) && (asPath(specifier) === specifier || !statOf(path)?.isDirectory());
}

function asPath(specifier: string): string {
  return /^\.{0,2}\//.test(specifier) ? specifier : `./${specifier}`;
}

function tryLoading(policy: PolicyCode, map: string): PolicyCode {
  try {
    contain(() => loadPolicies(policy), { timeoutMs: POLICY_TIMEOUT_MS, print: () => undefined });
    return policy;
  } catch (error) {
    const what = plain(placeOf(error, policy.specifier, map) + messageOf(error), {
      maxLength: 400,
    });
    throw new PawlError(`${quote(policy.specifier)} cannot be loaded. ${what}.`);
  }
}

/** The file and line of the source at which an error was thrown, if its stack shows any. */
function placeOf(error: unknown, specifier: string, map: string): string {
  const frames = error instanceof Error ? `${error.stack}`.split(`${specifier}:`).slice(1) : [];
  const sourceMap = new (process.getBuiltinModule("node:module").SourceMap)(JSON.parse(map));
  for (const [, line, column] of frames.map((frame) => /^(\d+):(\d+)/.exec(frame) ?? [])) {
    const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
    if ("originalSource" in entry) return `${entry.originalSource}:${entry.originalLine + 1}: `;
  }
  return "";
}
