import type { Config } from "@pawl/config";
import {
  type AppendOnly,
  denylistOf,
  escapePattern,
  foldPath,
  isProtected,
  type OwnPaths,
  once,
  type PathSet,
  pathSet,
  sortTestPaths,
} from "@pawl/core";
import type { Files, FreezeTerms, Scope } from "@pawl/oracle";
import { nameIn } from "./disk.js";
import { type Layout, readLayout } from "./layout.js";
import { isPassedOver, unwatchedOwnFiles, withoutForeign, withTargets } from "./own-files.js";
import { lazySet, literalSet, union, without } from "./path-sets.js";
import { type Place, stateFolders } from "./place.js";
import { reviewedPaths } from "./reviewed-paths.js";

/** A project's patterns, compiled. Prevent, Repair and the freeze all go by these. */
export interface GuardedPaths {
  readonly protected: PathSet;
  readonly appendOnly: AppendOnly;
  /** Tests that may be edited, because their frozen versions still judge. */
  readonly tests: PathSet;
  /** Files that define a gate. They are protected even under an append-only path, but not as `tests`. */
  readonly gateFiles: PathSet;
  readonly holdout: PathSet;
  readonly denylist: PathSet;
  readonly own: OwnPaths;
  /** Files in a client's folder that it does not load. They may change, but not into links. */
  readonly passedOver: PathSet;
  readonly layout: Layout;
  /** Whether a person's change to this file joins the freeze by itself. */
  readonly follows: (path: string) => boolean;
  /** The files that a freeze takes in. */
  readonly frozen: Scope;
  /** Files that may change, but not in every way, such as a manifest or a test that is not frozen. */
  readonly reviewed: PathSet;
  /** The files that Repair watches: those that are `guarded` from any change, and the reviewed. */
  readonly watched: () => Scope & { readonly guarded: (path: string) => boolean };
}

/** Compiles a config's patterns for one worktree. What few calls need is left until one does. */
export function guardedPaths(
  place: Place,
  config: Config,
  {
    patterns: gatePatterns,
    support,
    supervised,
    policies,
  }: Pick<FreezeTerms, "patterns" | "support" | "supervised" | "policies">,
  frozenFiles: () => Files,
  layout: Layout = readLayout(place, config, policies),
): GuardedPaths {
  const { safety } = config;
  const options = { ignoreCase: place.repo.ignoreCase };
  const named = (paths: readonly string[]): PathSet =>
    literalSet(
      paths.map((path) => nameIn(place, path)),
      options.ignoreCase,
    );
  const configured = (patterns: readonly string[]): PathSet =>
    lazySet(() => {
      const targets = patterns.flatMap((pattern) =>
        Object.hasOwn(layout.links, pattern) ? escapePattern(`${layout.links[pattern]}`) : [],
      );
      return pathSet([...patterns, ...targets], options);
    });

  const frozenNames = once(
    () => new Set([...frozenFiles().keys()].map((path) => foldPath(path, options.ignoreCase))),
  );
  const { appendOnly, editable } = sortTestPaths({ ...config, support }, configured, supervised);
  // The same folder may be the guard's for a second reason, such as that git runs its hooks.
  const passedOver: PathSet = {
    bases: [],
    has: (path) =>
      layout.own.filter((own) => `${place.root}/${path}/`.startsWith(`${own}/`)).length === 1 &&
      isPassedOver(place, path),
  };
  const sets = {
    passedOver,
    protected: configured(safety.protected_paths),
    appendOnly: {
      paths: appendOnly,
      isFrozen: (path: string): boolean => frozenNames().has(foldPath(path, options.ignoreCase)),
    },
    tests: editable,
    gateFiles: without(pathSet(gatePatterns, options), editable),
    holdout: configured(safety.holdout_paths),
    denylist: lazySet(() => denylistOf(safety, options)),
    reviewed: lazySet(() => union([reviewedPaths(config, options, place.host.clients), editable])),
    own: {
      files: lazySet(() =>
        union([
          without(named(withoutForeign(place, config, layout.own)), passedOver),
          named(unwatchedOwnFiles(place)),
        ]),
      ),
      hidden: lazySet(() => named(withTargets(stateFolders(place.host)))),
    },
  };
  const fixed = union([sets.protected, sets.gateFiles, sets.holdout]);
  const frozen = union([fixed, appendOnly, editable]);

  // A frozen file stays in sight when its folder is ignored later on.
  const frozenFolders = once(() => new Set([...frozenFiles().keys()].flatMap(foldersAbove)));
  const covers = (folder: string): boolean => fixed.has(folder) || frozenFolders().has(folder);

  const watched: GuardedPaths["watched"] = () => {
    const isInTree = (path: string): boolean =>
      path.startsWith(`${place.root}/`) && !path.startsWith(`${place.root}/.git/`);
    const inside = layout.own.filter(isInTree).map((path) => path.slice(place.root.length + 1));
    const own = lazySet(() => literalSet(inside, options.ignoreCase));
    const always = union([sets.gateFiles, sets.holdout, sets.denylist, without(own, passedOver)]);
    const guarded = (path: string): boolean =>
      always.has(path) || isProtected(path, sets.protected, sets.appendOnly);
    return {
      guarded,
      includes: (path) => guarded(path) || own.has(path) || sets.reviewed.has(path),
      covers: (folder) => own.has(folder) || covers(folder),
      bases: [...frozen.bases, ...inside],
      outside: [...layout.own.filter((path) => !isInTree(path)), ...outsideBases(frozen)],
    };
  };
  const follows = (path: string): boolean =>
    editable.has(path) || (appendOnly.has(path) && !fixed.has(path));
  return { ...sets, layout, follows, frozen: scopeOf(frozen, covers), watched: once(watched) };
}

/** The scope that holds the files of a set. */
export function scopeOf(set: PathSet, covers: Scope["covers"] = set.has): Scope {
  return {
    includes: (path) => set.has(path),
    covers,
    get bases(): readonly string[] {
      return set.bases;
    },
    get outside(): readonly string[] {
      return outsideBases(set);
    },
  };
}

/** Each folder on the way to a path, with its final `/`. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

function outsideBases({ bases }: PathSet): string[] {
  return bases.filter((base) => base.startsWith("/"));
}
