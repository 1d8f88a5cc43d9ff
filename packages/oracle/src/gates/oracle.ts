import { PawlError, pathSet, sortTestPaths } from "@pawl/core";
import {
  filterTree,
  findCommit,
  findRepository,
  mergeBase,
  readCommit,
  readHidden,
  readWorktree,
  type Tree,
  treeFileAt,
  treeHash,
} from "@pawl/git";
import type { StateStore } from "@pawl/state";
import { statIfAny } from "@pawl/state";
import type { Files } from "../files/file-state.js";
import type { WorktreeStores } from "../files/restore.js";
import { hashText } from "../files/store.js";
import { filesMatching } from "../files/walk.js";
import { type Freeze, type FreezeTerms, readAmendedListings, readFrozenFiles } from "../freeze.js";
import { readSealed } from "../seal/sealed.js";
import { findGateFiles } from "./definition/find-gate-files.js";
import { findSupportPatterns } from "./definition/test-support.js";
import { configuredGates, type GateSettings } from "./settings.js";
import { cacheDirOf, readSource, recordSource, storedTree } from "./tree/frozen-source.js";

/** Where an oracle works. */
export interface GatePlace {
  /** The checkout, which supplies carried files and, with no `setup`, dependencies. */
  readonly root: string;
  /** A private folder for rooms, snapshots and receipts. */
  readonly dir: string;
  /** More paths that a confined gate must not read, such as the rest of Pawl's state. */
  readonly hidden?: readonly string[] | undefined;
  /** Where agents' clients keep their logins. They are hidden as well-known credentials are. */
  readonly logins?: readonly string[] | undefined;
  /** What gates take their variables from. The default is this process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** Gives a function that takes secrets out of what a gate prints, before anything keeps it. */
  readonly redactor?: (() => (text: string) => string) | undefined;
}

/** Where what has been seen of a checkout's dependencies is kept. */
export interface Records {
  readonly state: StateStore;
  readonly dir: string;
}

/** All that a candidate is judged by. */
export interface Oracle extends GatePlace {
  readonly settings: GateSettings;
  /** The freeze's digest, or the hash of the base's tree. */
  readonly freeze: string;
  /** Changes whenever a setting that could change a verdict does. */
  readonly digest: string;
  /** The tree that the work branched from, where the frozen tests come from another. */
  readonly fork?: (() => Tree) | undefined;
  /** A folder that other oracles use too, for what `setup` installs on that tree and on no other. */
  readonly forkSnapshots?: string | undefined;
  /** What has been seen of the checkout's dependencies. With none, only those that git tracks are checked. */
  readonly records?: Records | undefined;
  /** The tests that a person has let stand in for the frozen ones. */
  readonly amended?: readonly string[] | undefined;
  /** Set where the work is one task among several. */
  readonly task?: TaskTerms | undefined;
  isFrozen(path: string): boolean;
  /** Whether the work may have its own version of this file. */
  isEditable(path: string): boolean;
  /** Whether the work may add this file, though not change it once it is frozen. */
  isAppendOnly(path: string): boolean;
  isHeldOut(path: string): boolean;
  /** Whether a path is one of those that define a gate. */
  definesGate(path: string): boolean;
  /** The frozen files, and the rest of the source as it was then. It is read on first use. */
  basis(): Basis;
  /** The checkout's held-out files that came after the freeze, ignored and hidden ones too. */
  unfrozenHeldOut(): Tree;
}

/** The gates of to-do items, as they bear on one piece of work. */
export interface TaskGates {
  /** It must be red at the start, and green on the work. */
  readonly own?: string | undefined;
  /** Those of the items whose work this holds. They must be green on it. */
  readonly kept: readonly string[];
  /** Which of the tests that are red at the start may stay so: any, or those that these gates run. */
  readonly others: "any" | readonly string[];
}

/** What an oracle needs to judge one task among several. */
export interface TaskTerms extends TaskGates {
  readonly start: Candidate;
  /** The tests that the parts of a merge made pass, and the parts that made a held-out one pass. */
  readonly fixed?: { readonly tests: readonly string[]; readonly heldOutIn: readonly Candidate[] };
}

/** What the repository held when it was frozen. */
interface Basis {
  readonly frozen: Tree;
  readonly source: Tree;
  /** The frozen inline tests: those of `home`, but for the files that have an `amended` listing. */
  readonly inline: { readonly home: Tree; readonly amended: ReadonlyMap<string, string> };
  /** The commit whose frozen tests the branch must keep. */
  readonly commit: string | undefined;
  /** Frozen held-out files that live outside the repository. */
  readonly outside: Files;
}

/** Source to be judged. */
export interface Candidate {
  /** Its hash as a git tree. */
  readonly tree: string;
  readonly files: Tree;
  /** The commit that is checked out, where the files are a worktree's. */
  readonly head?: string | undefined;
}

/** What a freeze must record for the gates' sake. It runs no gate, and with none does nothing. */
export function gateTerms(
  site: WorktreeStores,
  settings: GateSettings,
  tree?: Tree,
): Omit<FreezeTerms, "sources"> {
  if (configuredGates(settings).length === 0) return { patterns: [] };
  const now = tree ?? readWorktree(site.root, cacheDirOf(site));
  const patterns = findGateFiles(now, settings);
  const support = findSupportPatterns(now, settings, patterns, cacheDirOf(site));
  return { patterns, support, ...recordSource(site, now) };
}

/** The oracle that a worktree's freeze and its sealed tests make. */
export function oracleOfFreeze(
  site: WorktreeStores & GatePlace,
  freeze: Freeze,
  settings: GateSettings,
): Oracle {
  const sealed = readSealed(site);
  const { followed = { source: freeze, head: freeze.commit } } = freeze;
  const assembled = assemble(site, settings, { ...freeze, sealed }, freeze.digest, (oracle) => {
    const files = [...readFrozenFiles(site, freeze)];
    const inside = storedTree(site, new Map(files));
    const source = readSource(site, followed.source);
    // A freeze does not enter submodules, but the commit that it was made at pins their files.
    const pinned = [...source].filter(
      ([path, { from }]) =>
        "repository" in from && from.repository !== site.root && oracle.isFrozen(path),
    );
    return {
      frozen: new Map([...pinned, ...sealed, ...inside]),
      source,
      inline: { home: source, amended: readAmendedListings(site, freeze) },
      commit: followed.head,
      outside: new Map(files.filter(([path]) => path.startsWith("/") && oracle.isHeldOut(path))),
    };
  });
  let unfrozen: Tree | undefined;
  const unfrozenHeldOut = (): Tree => {
    unfrozen ??= readUnfrozenHeldOut(assembled);
    return unfrozen;
  };
  return { ...assembled, unfrozenHeldOut };
}

function readUnfrozenHeldOut({ root, settings, basis, isHeldOut }: Oracle): Tree {
  const isNew = (path: string): boolean => isHeldOut(path) && !basis().frozen.has(path);
  const onDisk = filesMatching(root, settings.safety?.holdout_paths ?? [])
    .filter((path) => isNew(path) && statIfAny(`${root}/${path}`)?.isFile())
    .map((path) => [path, treeFileAt(`${root}/${path}`)] as const);
  return new Map([...filterTree(readHidden(root), isNew), ...onDisk]);
}

/** The oracle that a commit makes. It needs no freeze, so `place.dir` may be an empty folder. */
export function oracleOfCommit(place: GatePlace, revision: string, settings: GateSettings): Oracle {
  const source = readCommit(place.root, revision);
  const commit = mergeBase(place.root, revision, "HEAD");
  let forked: Tree | undefined;
  const fork = (): Tree => {
    forked ??= commit === undefined ? source : readCommit(place.root, commit);
    return forked;
  };
  return { ...oracleOfTree(place, source, settings, commit), fork };
}

/** The oracle that freezing these files would make. */
export function oracleOfTree(
  place: GatePlace,
  source: Tree,
  settings: GateSettings,
  commit?: string,
): Oracle {
  const patterns = findGateFiles(source, settings);
  const support = findSupportPatterns(source, settings, patterns);
  return assemble(place, settings, { patterns, support }, treeHash(source), (oracle) => {
    const inline = { home: source, amended: new Map() };
    return {
      frozen: filterTree(source, oracle.isFrozen),
      source,
      inline,
      commit,
      outside: new Map(),
    };
  });
}

/** A worktree as it stands: its tracked files, and the untracked ones that are not ignored. */
export function candidateOfFolder(place: GatePlace, folder: string = place.root): Candidate {
  return {
    ...candidateOf(readWorktree(folder, cacheDirOf(place))),
    head: findCommit(folder, "HEAD"),
  };
}

/** A commit, or a tree, of the checkout's repository. */
export function candidateOfCommit({ root }: Pick<GatePlace, "root">, revision: string): Candidate {
  return candidateOf(readCommit(root, revision));
}

/** Whether a candidate is the source as it was at the freeze. */
export function isAsFrozen(oracle: Oracle, { tree }: Candidate): boolean {
  return treeHash(oracle.basis().source) === tree;
}

/** These files as a candidate. */
export function candidateOf(files: Tree): Candidate {
  return { tree: treeHash(files), files };
}

function assemble(
  { root, dir, hidden, logins, env, redactor }: GatePlace,
  settings: GateSettings,
  {
    patterns,
    support,
    sealed,
  }: Pick<FreezeTerms, "patterns" | "support"> & { readonly sealed?: Tree },
  freeze: string,
  readBasis: (oracle: Oracle) => Basis,
): Oracle {
  const repository = findRepository(root);
  if (repository === undefined) throw new PawlError(`${root} is not in a git repository.`);
  const { gate, safety = {}, workspace, quarantine } = settings;
  const setOf = (list: readonly string[] = []): ((path: string) => boolean) =>
    pathSet(list, repository).has;
  const isConfigured = setOf(safety.holdout_paths);
  // Another worktree may have sealed it, under a config that this one does not have yet.
  const isHeldOut = (path: string): boolean => isConfigured(path) || sealed?.has(path) === true;
  const definesGate = setOf(patterns);
  const { editable, appendOnly } = sortTestPaths({ ...settings, support }, (list) =>
    pathSet(list, repository),
  );
  const sets = [
    isHeldOut,
    definesGate,
    setOf(safety.protected_paths),
    editable.has,
    appendOnly.has,
  ];
  const { test_safety: guardsTests = true, test_gaming: guardsSource = true } =
    settings.changes ?? {};
  const switches = [guardsTests, ...(guardsSource ? [] : ["any source"])];
  const answers = new Map<string, boolean>();
  let basis: Basis | undefined;
  const oracle: Oracle = {
    ...{ root, dir, logins, env, redactor, settings, freeze, isHeldOut, definesGate },
    hidden: [...(hidden ?? []), repository.commonDir],
    digest: hashText(JSON.stringify([gate, safety, workspace, quarantine, ...switches])),
    isEditable: editable.has,
    unfrozenHeldOut: () => new Map(),
    isAppendOnly: (path) => appendOnly.has(path) && !isHeldOut(path) && !definesGate(path),
    isFrozen(path: string): boolean {
      const answer = answers.get(path) ?? sets.some((has) => has(path));
      answers.set(path, answer);
      return answer;
    },
    basis(): Basis {
      basis ??= readBasis(oracle);
      return basis;
    },
  };
  return oracle;
}
