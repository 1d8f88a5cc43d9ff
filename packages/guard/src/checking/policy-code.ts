import { type Config, parsePolicy, policySourcesOf } from "@pawl/config";
import { pathWithin, RefusedError } from "@pawl/core";
import { bytesOf, filterTree, LINK_MODE, readTree, type Tree } from "@pawl/git";
import { copyTree, throwAwayFolder } from "@pawl/sandbox";
import { quote } from "@pawl/text";
import { buildPolicy } from "../custom/build.js";
import { findPinned } from "../custom/choose.js";
import { type Diff, pathsOf } from "../facts/diff.js";
import type { Host, PolicyCode } from "../host.js";
import { realPath } from "../project/disk.js";
import { findPlace } from "../project/place.js";

/** A change that `pawl check` judges, with or without a freeze. */
export interface CheckedChange {
  readonly root: string;
  readonly host: Host | undefined;
  readonly diff: Diff;
  /** The revision that the work is to be merged into. */
  readonly base: string | undefined;
}

// What a bundle can be made from.
const CODE = /\.([cm]?[jt]sx?|json|txt)$/;

/**
 * The code of the policies that judge a change: the pinned copy, where there is one. Otherwise it
 * is built from the base or, with none, from the checkout. A branch's own version never runs.
 */
export async function findPolicyCode(change: CheckedChange, config: Config): Promise<PolicyCode[]> {
  const { root, host, diff, base } = change;
  const tree = base === undefined ? undefined : readTree(root, base);
  const ofBase = tree === undefined ? [] : policiesIn(tree);
  const changed = new Set(diff.changes.flatMap(pathsOf));
  const policies: PolicyCode[] = [];
  for (const specifier of new Set([...ofBase, ...config.safety.policies])) {
    const place = host && findPlace(root, host);
    const pinned = place?.root === root ? findPinned(place, specifier) : undefined;
    // In CI, an earlier command may have frozen the branch.
    const isBranchs =
      base !== undefined && Object.keys(pinned?.sources ?? {}).some((name) => changed.has(name));
    if (pinned !== undefined && !isBranchs) policies.push(pinned);
    else if (tree === undefined) policies.push((await buildPolicy(change, specifier)).load());
    // One that the base does not name comes with a change to the config, which is refused.
    else if (ofBase.includes(specifier))
      policies.push(await buildFromBase(change, tree, specifier, changed));
  }
  return policies;
}

function policiesIn(tree: Tree): readonly string[] {
  const sources = policySourcesOf((name) => {
    const file = name.endsWith(".toml") ? tree.get(name) : undefined;
    return file && bytesOf(file);
  });
  // The branch may be the one that mends a config, so that is parsed only if need be.
  const mayNameAny = Object.values(sources).some((text) => text.includes("policies"));
  return mayNameAny ? parsePolicy(sources).safety.policies : [];
}

async function buildFromBase(
  { root, host }: CheckedChange,
  tree: Tree,
  specifier: string,
  changed: ReadonlySet<string>,
): Promise<PolicyCode> {
  const folder = throwAwayFolder();
  try {
    const isNeeded = (path: string): boolean =>
      CODE.test(path) || tree.get(path)?.mode === LINK_MODE;
    copyTree(folder.path, filterTree(tree, isNeeded));
    const site = { root: folder.path, host, alsoIn: [`${root}/node_modules`] };
    const { policy, load } = await buildPolicy(site, specifier);
    // An installed package may be a link into the checkout.
    const inCheckout = Object.keys(policy.sources).flatMap(
      (name) => (name.startsWith("/") && pathWithin(realPath(root), name)) || [],
    );
    const own = inCheckout.find((name) => changed.has(name));
    if (own === undefined) return load();
    throw new RefusedError(
      `This changes ${quote(own)}, which the policy ${quote(specifier)} is made from. A person must review it.`,
    );
  } finally {
    folder.release();
  }
}
