import { existsSync, readFileSync, realpathSync } from "node:fs";
import { pathWithin } from "@pawl/core";
import type { Tree } from "@pawl/git";
import { encodeNames, memoryState, type StoredFormat } from "@pawl/state";
import { hashFile } from "../../files/store.js";
import type { Oracle, Records } from "../oracle.js";
import { findInstalled, type Installed, inheritedPackages } from "../room/installed.js";
import {
  type Edit,
  findVendored,
  isWithin,
  projectOf,
  sortChanges,
  withSource,
} from "./compare.js";
import { findPatchFiles } from "./install-steps.js";
import { findUnlocked } from "./node.js";
import type { Comparison, Listing, Project } from "./package.js";
import { ifReadable, type Scanned, scanInstalled } from "./scan.js";

/** A checkout whose dependencies are watched. An oracle fits. */
export interface Watched extends Pick<Oracle, "root" | "settings" | "env" | "records"> {
  basis(): { readonly source: Tree };
}

/**
 * Who has made the changes since the last look. `install` is a package manager that ran by itself,
 * and `with-install` an agent's call that ran one among other things.
 */
export type Author = "person" | "install" | "with-install" | "agent";

/** What Pawl knows of a checkout's dependencies. */
interface Known {
  readonly at: number;
  readonly roots: readonly string[];
  readonly files: readonly (readonly [string, Scanned])[];
  /** Where an agent has changed a file, the id that is trusted, or `null` for no file. */
  readonly trusted: readonly (readonly [string, string | null])[];
  /** The manifests of the packages that agents have installed since a person was last at work. */
  readonly installed: readonly string[];
  /** Those of them that the lockfile did not ask for. */
  readonly unlocked: readonly string[];
}

/** The dependencies as they are on disk. */
export interface Look {
  readonly roots: readonly string[];
  /** The files that are as a person or an install left them, or were. */
  trusted(root: string): Listing;
  readonly edits: readonly Edit[];
}

const FORMAT: StoredFormat<Known> = {
  version: 1,
  isValid: ({ roots, files, trusted, installed, unlocked }) =>
    [roots, files, trusted, installed, unlocked].every(Array.isArray),
  fix: "A person must check the installed dependencies, then run `pawl freeze`.",
};

// These are made from the project's own source, whenever it is built.
const BUILT = /(\.egg-info|(^|\/)(\.bundle|_?build|dist|out|target))$/;

/** Takes the dependencies as they are, and forgets what agents have done to them. */
export function trustDependencies(watched: Watched, files: Tree): void {
  const { records } = watched;
  const stored = records && readKnownDependencies(records);
  if (
    records !== undefined &&
    stored !== undefined &&
    stored.trusted.length + stored.unlocked.length > 0
  )
    records.state.write(pathOf(records), FORMAT, {
      ...stored,
      trusted: [],
      installed: [],
      unlocked: [],
    });
  lookAtDependencies(watched, files, "person");
}

/** What is known of a checkout's dependencies, if they have been looked at. */
export function readKnownDependencies(records: Records): Known | undefined {
  return records.state.read(pathOf(records), FORMAT);
}

/** A copy of the record in memory, where an agent cannot reach it. */
export function holdRecords(records: Records): Records {
  const [held, stored] = [
    { dir: records.dir, state: memoryState() },
    readKnownDependencies(records),
  ];
  if (stored !== undefined) held.state.write(pathOf(held), FORMAT, stored);
  return held;
}

/**
 * Lays what has changed in the dependencies to an author, and finds the edits that agents have
 * made, in this turn or an earlier one. The first look takes them as they are.
 */
export function lookAtDependencies(
  watched: Watched,
  files: Tree,
  author: Author,
): Look | undefined {
  const { records } = watched;
  if (records === undefined) return undefined;
  const { state } = records;
  return state.locked(() => {
    const stored = readKnownDependencies(records);
    const project = projectOf(files, { homes: [watched.root], env: watched.env ?? process.env });
    const roots = findRoots(watched, project, stored?.roots ?? []);
    const seen = new Map(stored?.files);
    const scan = scanInstalled(roots, seen, stored?.at);
    const [trusted, installed] = [
      new Map(stored?.trusted),
      new Set(author === "person" ? stored?.unlocked : stored?.installed),
    ];
    const idAt = (path: string): string | null => scan.files.get(path)?.[0] ?? null;
    const trust = (path: string, by: Author): void => {
      trusted.delete(path);
      if (by === "person" || idAt(path) === null) installed.delete(path);
      else if (path.endsWith("/package.json")) installed.add(path);
    };

    // An environment outside the project is nobody's doing until it has been seen once.
    const unseen = Object.keys(roots).filter(
      (root) => root.startsWith("/") && !stored?.roots.includes(root),
    );
    const changed = (
      scan.isNews && stored ? [...new Set([...seen.keys(), ...scan.files.keys()])] : []
    ).filter(
      (path) =>
        (seen.get(path)?.[0] ?? null) !== idAt(path) &&
        !unseen.some((root) => isWithin(root, path)),
    );
    if (author === "person" || author === "install") {
      for (const path of [...changed, ...scan.created.filter((each) => trusted.has(each))])
        trust(path, author);
    } else {
      for (const path of changed) {
        if (!trusted.has(path)) trusted.set(path, seen.get(path)?.[0] ?? null);
        else if (trusted.get(path) === idAt(path)) trusted.delete(path);
      }
    }

    const locate = (path: string): string => {
      const root = Object.keys(roots).find((each) => isWithin(each, path));
      return root === undefined ? `${watched.root}/${path}` : roots[root] + path.slice(root.length);
    };
    const ifFile = <T>(path: string, use: (at: string) => T): T | undefined =>
      /^[0-9a-f]+$/.test(idAt(path) ?? "") ? ifReadable(() => use(locate(path))) : undefined;
    const read = (path: string): Buffer | undefined =>
      ifFile(path, (at) => readFileSync(encodeNames(at)));
    const listingAt = (root: string, overrides: typeof trusted): Listing => {
      const ids = new Map<string, string>();
      for (const [path, [id]] of scan.files) if (isWithin(root, path)) ids.set(path, id);
      for (const [path, id] of overrides) {
        if (id === null) ids.delete(path);
        else if (isWithin(root, path)) ids.set(path, id);
      }
      return {
        ids,
        read: (path) => (overrides.has(path) ? undefined : read(path)),
        digest: (path, algorithm) =>
          overrides.has(path) ? undefined : ifFile(path, (at) => hashFile(at, algorithm)),
      };
    };

    let isSettled = false;
    const unlocked: string[] = [];
    const patches = findPatchFiles(project);
    const edits = Object.keys(roots).flatMap((root) => {
      const [paths, own] = [[...trusted.keys()], [...installed]].map((list) =>
        list.filter((path) => isWithin(root, path)),
      );
      if (!(paths?.length || own?.length) || patches.includes(root)) return [];
      const [before, now] = [listingAt(root, new Map(trusted)), listingAt(root, new Map())];
      const comparison: Comparison = {
        root,
        before: paths?.length ? withSource(before, watched.basis().source) : before,
        now,
        locate,
        project,
        hasInstalled: author === "with-install",
      };
      const { edits, explained } = sortChanges(comparison, paths ?? []);
      for (const path of explained) trust(path, "install");
      isSettled ||= explained.length > 0;
      const strays = findUnlocked(comparison, own ?? []);
      unlocked.push(...strays);
      const unasked = strays.map((path) => ({
        path,
        package: path.replace(/^.*node_modules\/|\/package\.json$/g, ""),
        reinstall: "npm ci",
      }));
      return [...edits, ...unasked];
    });
    const isSame =
      installed.size === stored?.installed.length && unlocked.join() === stored.unlocked.join();
    if (!isSame || scan.isNews || isSettled || unseen.length > 0) {
      state.write(pathOf(records), FORMAT, {
        at: Date.now(),
        roots: Object.keys(roots),
        files: [...scan.files],
        trusted: [...trusted],
        installed: [...installed],
        unlocked,
      });
    }
    return { roots: Object.keys(roots), trusted: (root) => listingAt(root, trusted), edits };
  });
}

/** The folders of dependencies, and the patches to them, whether or not git tracks them. */
function findRoots(
  { root, settings, env = process.env }: Watched,
  project: Project,
  known: readonly string[],
): Installed {
  const { files } = project;
  const venv = env.VIRTUAL_ENV;
  const isOutside =
    venv?.startsWith("/") &&
    pathWithin(root, venv) === undefined &&
    existsSync(`${venv}/pyvenv.cfg`);
  const others = [
    ...known,
    ...findVendored(files),
    ...findPatchFiles(project),
    ...(isOutside ? [`${venv}`] : []),
  ].flatMap((path) => {
    const real = ifReadable(() => realpathSync(path.startsWith("/") ? path : `${root}/${path}`));
    return real === undefined ? [] : [[path, real] as const];
  });
  const all = Object.entries({
    ...(files.has("package.json") && inheritedPackages(root)),
    ...Object.fromEntries(others),
    ...findInstalled(root, files, settings.workspace?.dependencies),
  }).filter(([path]) => !BUILT.test(path));
  return Object.fromEntries(
    all.filter(([path]) => !all.some(([outer]) => path.startsWith(`${outer}/`))),
  );
}

function pathOf({ dir }: Records): string {
  return `${dir}/installed.json`;
}
