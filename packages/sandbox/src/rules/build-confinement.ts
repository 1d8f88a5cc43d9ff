import { resolve } from "node:path";
import { expandHome, pathSet, pathWithin } from "@pawl/core";
import { foldersOf } from "@pawl/git";
import type { Confinement } from "../confinement.js";
import { withheldCredentials } from "./credentials.js";
import type { ConfinementFacts } from "./facts.js";

/** What one command needs. Paths are absolute, unless a field says otherwise. */
export interface ConfinementNeeds {
  /** Folders that were made for the command. They may lie in Pawl's state. */
  readonly writable: readonly string[];
  readonly readOnly?: readonly string[] | undefined;
  readonly discarded?: readonly string[] | undefined;
  readonly hidden?: readonly string[] | undefined;
  /** Paths that a person lets it write to. They may start with `~`, or at the checkout's root. */
  readonly granted?: readonly string[] | undefined;
  /** Files that its command line names. They can be read, unless there is a reason to hide them. */
  readonly named?: readonly string[] | undefined;
  /** Ports on loopback, and sockets. A socket's path is written as in `granted`. */
  readonly services?: readonly (string | number)[] | undefined;
  readonly network: boolean;
  /** What it finds at the checkout's path. One whose changes are `discarded` comes with its history. */
  readonly checkout: "hidden" | "discarded" | { readonly replacedBy: string };
  /** Whether the other worktrees stay in sight. By default they go the way of the checkout. */
  readonly seesOtherWorktrees?: boolean | undefined;
  readonly seesHeldOut?: boolean | undefined;
}

/**
 * Decides what a gate, an agent or any other command may touch. Whatever is granted, Pawl's state,
 * the git folder and held-out tests stay hidden. So does a credential, unless it or the folder of
 * its tool is granted by name.
 */
export function buildConfinement(facts: ConfinementFacts, needs: ConfinementNeeds): Confinement {
  const { writable, readOnly = [], discarded = [], services = [], checkout, seesHeldOut } = needs;
  const { realPath } = facts;
  const home = realPath(facts.home);
  const isInCheckout = checkout === "discarded";

  const covered = coveredCheckouts(facts, needs);
  const heldOut = heldOutPaths(facts);
  const own = [...facts.state, facts.gitFolder]
    .filter((path) => !isInCheckout || path !== facts.gitFolder)
    .map(realPath);
  const asked = (needs.granted ?? []).map((path) => locate(facts, path));
  const withheld = withheldCredentials(facts.home, [...asked, ...writable, ...readOnly]);
  const credentials = withheld.map(realPath);

  // No mount can pick out the files of a pattern such as `*.held.js`, so then no part of a checkout is opened.
  const closed = [...own, ...heldOut, ...(hasScatteredTests(facts) ? covered : [])];
  const granted = asked
    // An earlier command may have made a granted path a link to a credential.
    .filter((path) => isWithin(withheld, path) || !isWithin(credentials, realPath(path)))
    .map(realPath)
    .filter((path) => !isWithin(closed, path) && !covered.includes(path));
  const reopened = granted.filter((path) => isWithin(covered, path));
  const isInSight = (path: string): boolean => !isWithin(covered, path) || isWithin(reopened, path);
  const inSight = heldOut.filter(isInSight);
  const secret = [...own, ...(seesHeldOut ? [] : inSight), ...credentials, ...(needs.hidden ?? [])];

  const replaced =
    typeof checkout === "string" ? [] : covered.map((root) => [root, checkout.replacedBy] as const);
  // Were a folder above a hidden path renamed, the next command would find the hidden files under a
  // new path. A rule of its own makes the folder a mount, which cannot be renamed.
  const pinned = [...foldersOf([...secret, ...covered])].filter(
    (path) =>
      isWithin(granted, path) && isInSight(path) && !isWithin([...secret, ...readOnly], path),
  );
  const settled = [...granted, ...secret, ...replaced.map(([root]) => root)];
  return {
    writable: [...writable, ...granted, ...pinned],
    readOnly: [
      ...readOnly,
      ...(needs.named ?? []).filter((path) => !isWithin(settled, realPath(path))),
      ...services
        .filter((service) => typeof service === "string")
        .map((path) => locate(facts, path)),
      ...(seesHeldOut && !isInCheckout ? inSight : []),
    ],
    discarded: [
      ...(isWithin(granted, home) ? [] : [home]),
      ...(isInCheckout ? [facts.root, facts.gitFolder] : []),
      ...discarded,
    ],
    hidden: [...secret, ...(replaced.length === 0 ? covered : [])],
    replaced: Object.fromEntries(replaced),
    network: needs.network,
    ports: services.filter((service) => typeof service === "number"),
  };
}

function locate({ root, home }: ConfinementFacts, path: string): string {
  return resolve(root, expandHome(path, home));
}

/** The worktrees to hide or replace whole. One that holds the home folder is needed as it is. */
function coveredCheckouts(
  facts: ConfinementFacts,
  { checkout, seesOtherWorktrees }: ConfinementNeeds,
): string[] {
  const root = facts.realPath(facts.root);
  const others = seesOtherWorktrees ? [] : facts.worktrees.filter((each) => each !== root);
  return [...(checkout === "discarded" ? [] : [root]), ...others].filter(
    (each) => !isWithin([each], facts.realPath(facts.home)),
  );
}

/** The files and folders that hold the held-out tests: in each worktree, and outside them. */
function heldOutPaths({ heldOut, worktrees, realPath }: ConfinementFacts): string[] {
  return pathSet(heldOut)
    .bases.flatMap((base) =>
      base.startsWith("/") ? base : worktrees.map((root) => resolve(root, base)),
    )
    .map(realPath);
}

function hasScatteredTests({ heldOut }: ConfinementFacts): boolean {
  return heldOut.some(
    (pattern) => !pattern.startsWith("!") && pathSet([pattern]).bases.length === 0,
  );
}

function isWithin(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => pathWithin(folder, path) !== undefined);
}
