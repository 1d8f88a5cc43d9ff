import { dirname, resolve } from "node:path";
import { expandHome, pathSet } from "@pawl/core";
import { foldersOf } from "@pawl/git";
import type { Confinement } from "../confinement.js";
import { isWithin } from "../paths.js";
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
  /** Paths that a person lets it read, written as in `granted`. */
  readonly readable?: readonly string[] | undefined;
  /** Files that its command line names. They can be read in `/tmp` and in a hidden checkout. */
  readonly named?: readonly string[] | undefined;
  /** Ports on loopback, and sockets. A socket's path is written as in `granted`. */
  readonly services?: readonly (string | number)[] | undefined;
  readonly network: boolean;
  /** What it finds at the checkout's path. One whose changes are `discarded` comes with its history. */
  readonly checkout: "hidden" | "discarded" | { readonly replacedBy: string };
  /** Whether the other worktrees are like any other folder. By default they go the way of the checkout. */
  readonly seesOtherWorktrees?: boolean | undefined;
  readonly seesHeldOut?: boolean | undefined;
  /** Shows the home folder but for known credentials. It is for a command whose output goes nowhere. */
  readonly seesHome?: boolean | undefined;
}

/**
 * Decides what a gate, an agent or any other command may touch. Of the home folder it sees its tools
 * and what a person opens. Whatever is opened, Pawl's state, the git folder and held-out tests stay
 * hidden. So does a credential, unless it or the folder of its tool is opened by name.
 */
export function buildConfinement(facts: ConfinementFacts, needs: ConfinementNeeds): Confinement {
  const { writable, readOnly = [], discarded = [], services = [], checkout, seesHeldOut } = needs;
  const { realPath } = facts;
  const isInCheckout = checkout === "discarded";
  const located = (paths: readonly string[] = []): string[] =>
    paths.map((path) => resolve(facts.root, expandHome(path, facts.home)));
  const [toWrite, toRead] = [located(needs.granted), located(needs.readable)];
  const sockets = located(services.filter((service) => typeof service === "string"));

  const covered = coveredCheckouts(facts, needs);
  const heldOut = heldOutPaths(facts);
  const own = [...facts.state, facts.gitFolder]
    .filter((path) => !isInCheckout || path !== facts.gitFolder)
    .map(realPath);
  const asked = [...toWrite, ...toRead, ...writable, ...readOnly, ...discarded];
  const isWithheld = (path: string): boolean => !isOpenedBy(facts, asked, path);
  const withheld = facts.credentials.filter(isWithheld);
  const credentials = withheld.map(realPath);

  // No mount can pick out the files of a pattern such as `*.held.js`, so then no part of a checkout is opened.
  const closed = [...own, ...heldOut, ...(hasScatteredTests(facts) ? covered : [])];
  const allowed = (paths: readonly string[]): string[] =>
    paths
      // An earlier command may have made such a path a link to a credential.
      .filter((path) => isWithin(withheld, path) || !isWithin(credentials, realPath(path)))
      .map(realPath)
      .filter((path) => !isWithin(closed, path) && !covered.includes(path));
  const granted = allowed(toWrite);
  const readable = allowed(toRead).filter(
    (path) => !isWithin(granted, path) && !facts.isSocket(path),
  );
  const opened = [...granted, ...readable];

  const personal = facts.personal.filter((path) => !isWithin(opened, path));
  const kept = [...closed, ...covered, ...credentials, ...(needs.hidden ?? [])];
  const tools = toolsToShow(facts, { personal, granted, decided: [...kept, ...opened] });
  const toolFolders = tools.filter(facts.isFolder);
  const inTools = toolFolders
    .flatMap(facts.secretsIn)
    .filter((path) => isWithheld(path) && !isWithin(opened, path));

  const reopened = opened.filter((path) => isWithin(covered, path));
  const isInSight = (path: string): boolean => !isWithin(covered, path) || isWithin(reopened, path);
  const inSight = heldOut.filter(isInSight);
  const secret = [
    ...own,
    ...(seesHeldOut ? [] : [...inSight, ...facts.heldOutInClones([...opened, ...toolFolders])]),
    ...credentials,
    ...inTools,
    ...(needs.hidden ?? []),
  ];
  const settings = facts.settings.filter(({ path }) => {
    return (
      isWithheld(path) && !opened.includes(realPath(path)) && !isWithin([...own, ...covered], path)
    );
  });
  // A tool that finds its login unreadable may fail, where one that finds it empty goes on.
  const emptied = inTools
    .filter((path) => !facts.isFolder(path) && !settings.some((file) => file.path === path))
    .map((path) => ({ path, text: path.endsWith(".json") ? "{}" : "" }));
  // A settings file is often a link into a folder of dotfiles, which may be in sight.
  const originals = settings.flatMap(({ path, text }) => {
    const real = realPath(path);
    const isShown = !isWithin(personal, real) || isWithin([...opened, ...toolFolders], real);
    return real !== path && isShown ? { path: real, text } : [];
  });

  const replaced =
    typeof checkout === "string" ? [] : covered.map((root) => [root, checkout.replacedBy] as const);
  // Were a folder above a hidden path renamed, the next command would find the hidden files under a
  // new path. A rule of its own makes the folder a mount, which cannot be renamed.
  const pinned = [
    ...foldersOf([...secret, ...covered, ...settings.map(({ path }) => path)]),
  ].filter(
    (path) =>
      isWithin(granted, path) && isInSight(path) && !isWithin([...secret, ...readOnly], path),
  );
  const settled = [...granted, ...secret, ...replaced.map(([root]) => root)];
  const named = (needs.named ?? []).filter((path) => {
    const real = realPath(path);
    if (facts.isSocket(real)) return false;
    return !isWithin(settled, real) && (!isWithin(personal, real) || isWithin(covered, real));
  });
  const reached = [
    facts.home,
    facts.root,
    ...facts.tools,
    ...facts.settingsFolders,
    ...asked,
    ...sockets,
    ...named,
  ];
  return {
    writable: [...writable, ...granted, ...pinned],
    readOnly: [
      ...readOnly,
      ...named,
      ...readable.filter((path) => !facts.isFolder(path)),
      ...tools.filter((path) => !toolFolders.includes(path)),
      ...(seesHeldOut && !isInCheckout ? inSight : []),
    ],
    discarded: [
      ...(needs.seesHome ? personal : []),
      ...toolFolders,
      ...readable.filter(facts.isFolder),
      ...(isInCheckout ? [facts.root, facts.gitFolder] : []),
      ...discarded.filter(
        (path) => isWithin(writable, path) || !isChangeable(facts, granted, path),
      ),
    ],
    hidden: [
      ...(needs.seesHome ? [] : outermost(personal).filter((path) => !toolFolders.includes(path))),
      ...secret,
      ...(replaced.length === 0 ? covered : []),
    ],
    replaced: Object.fromEntries(replaced),
    rewritten: [...settings, ...originals, ...emptied],
    links: [...new Set(reached.flatMap(facts.linksOn))],
    sockets: sockets.filter((path) => !isWithin([...own, ...heldOut], realPath(path))),
    network: needs.network,
    ports: services.filter((service) => typeof service === "number"),
  };
}

/** A path must name a credential, or the folder of its tool, as `~/.cargo` is and `~/.config` is not. */
function isOpenedBy(facts: ConfinementFacts, asked: readonly string[], path: string): boolean {
  const folder = dirname(path);
  return (
    asked.includes(path) ||
    (asked.includes(folder) && !facts.shared.includes(facts.realPath(folder)))
  );
}

/** The tools that hiding the personal folders would take away, but for those that another rule decides. */
function toolsToShow(
  facts: ConfinementFacts,
  { personal, granted, decided }: Record<"personal" | "granted" | "decided", readonly string[]>,
): string[] {
  const real = facts.tools
    .filter((path) => granted.length === 0 || !isChangeable(facts, granted, path))
    .map(facts.realPath)
    .filter((path) => isWithin(personal, path));
  return outermost(real).filter((path) => !isWithin(decided, path));
}

/** Whether a path is in a granted one, or goes by a link there, which an earlier command may have made. */
function isChangeable(facts: ConfinementFacts, granted: readonly string[], path: string): boolean {
  return [facts.realPath(path), ...facts.linksOn(path)].some((each) => isWithin(granted, each));
}

function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => ![...foldersOf([path])].some((folder) => all.has(folder)));
}

/** The worktrees to hide or replace whole. One that holds the home folder holds the tools too. */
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
