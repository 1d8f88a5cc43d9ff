import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parentOf } from "@pawl/git";
import { digestIn, predatesMarks, readTarball } from "./evidence.js";
import {
  type Comparison,
  hasChanged,
  jsonOf,
  type Layout,
  onceEach,
  type Package,
  textIn,
} from "./package.js";
import { ifReadable, LINK } from "./scan.js";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly bin: string | Record<string, string>;
  readonly scripts: Record<string, string>;
}

interface Locked {
  readonly version?: string;
  readonly integrity?: string;
  readonly resolved?: string;
  readonly optional?: boolean;
  readonly devOptional?: boolean;
}

/** One `node_modules`, with npm's account of it. */
interface Modules extends Comparison {
  /** The entry of the project's `package-lock.json` for a folder. Undefined with no such file. */
  readonly locked: ((folder: string) => Locked | undefined) | undefined;
  /** The entry that npm wrote when it installed the folder. */
  readonly noted: (folder: string) => Locked | undefined;
  readonly isTimely: (path: string) => boolean;
  /** pnpm's store, in which a file is named by its content. */
  readonly store: string | undefined;
}

const NAME = String.raw`(?:\.bin/[^/]+|(?:@[^/]+/)?[^/]+)`;
// The package, link or launcher that holds a path. pnpm keeps each below `.pnpm/ID/node_modules`.
const FOLDER = new RegExp(
  String.raw`^(?:.*?/)??node_modules/(?:\.\w+/(?:[^/]+/)?node_modules/)?${NAME}(?:/node_modules/${NAME})*`,
);
const MARKS = [
  ".package-lock.json",
  ".modules.yaml",
  ".pnpm-workspace-state-v1.json",
  ".yarn-integrity",
  ".yarn-state.yml",
];
const LOCKFILE = /(^|\/)(pnpm-lock\.yaml|yarn\.lock|bun\.lock)$/;
const REINSTALLS = [
  ["pnpm-lock.yaml", "pnpm install --force"],
  ["yarn.lock", "yarn install --check-files"],
  ["bun.lock", "bun install --force"],
  ["package-lock.json", "npm ci"],
] as const;
// Any other new file is something that a package has stored, and no import finds it unasked.
const LOADABLE = /\/[^/.]+$|\.([cm]?[jt]sx?|json|node|wasm)$/;

/** Reads `node_modules`, as npm, pnpm, Yarn and Bun lay it out. */
export function nodeLayout(comparison: Comparison): Layout {
  const modules = modulesOf(comparison);
  const packageAt = onceEach((folder) => {
    const name = folder.replace(/^.*node_modules\//, "");
    const ids = [comparison.now, comparison.before].map(({ ids }) => ids.get(folder));
    if (ids.every((id) => id === undefined)) return realPackage(modules, folder, name);
    return { name, isUpgraded: true, isAsInstalled: () => isEntryInPlace(modules, folder, name) };
  });
  const has = (name: string): boolean => comparison.project.files.has(name);
  const [, reinstall = "npm install"] = REINSTALLS.find(([lockfile]) => has(lockfile)) ?? [];
  return {
    reinstall,
    packageOf: (path) => packageAt(FOLDER.exec(path)?.[0] ?? path),
  };
}

/** The packages among those that an agent has installed which the lockfile does not ask for. */
export function findUnlocked(comparison: Comparison, paths: readonly string[]): string[] {
  const manifests = paths.filter(
    (path) => path === `${FOLDER.exec(path)?.[0]}/package.json` && comparison.now.ids.has(path),
  );
  if (manifests.length === 0) return [];
  const modules = modulesOf(comparison);
  const { locked, noted } = modules;
  return manifests.filter(
    (path) => locked && noted(parentOf(path)) && !isLocked(modules, parentOf(path)),
  );
}

function modulesOf(comparison: Comparison): Modules {
  const { root, project, locate } = comparison;
  const onDisk = (path: string): string | undefined =>
    locate && ifReadable(() => readFileSync(locate(path), "utf8"));
  const homes = ["", ...[...root.matchAll(/\//g)].map(({ index }) => root.slice(0, index + 1))];
  const entriesOf = (home: string, text: string | undefined): Modules["locked"] => {
    const { packages } = jsonOf<{ packages: Record<string, Locked> }>(text);
    return packages && ((folder) => packages[folder.slice(home.length)]);
  };
  const nearest = (read: (home: string) => string | undefined): Modules["locked"] =>
    homes.map((home) => entriesOf(home, read(home))).findLast(Boolean);
  const noted = nearest((home) => onDisk(`${home}node_modules/.package-lock.json`));
  const marks = homes.flatMap((home) => MARKS.map((mark) => `${home}node_modules/${mark}`));
  const hasOtherLockfile = [...project.manifests.keys()].some((path) => LOCKFILE.test(path));
  return {
    ...comparison,
    // A stray `npm install` leaves its lockfile in any project.
    locked:
      hasOtherLockfile && noted === undefined
        ? undefined
        : nearest(
            (home) =>
              project.manifests.get(`${home}npm-shrinkwrap.json`) ??
              project.manifests.get(`${home}package-lock.json`),
          ),
    noted: noted ?? (() => undefined),
    isTimely: (path) => predatesMarks(comparison, path, marks),
    store: /storeDir"?: "?([^"\n]+)/.exec(onDisk(`${root}/.modules.yaml`) ?? "")?.[1],
  };
}

function realPackage(modules: Modules, folder: string, name: string): Package {
  const { before, now, project, isTimely } = modules;
  const manifest = `${folder}/package.json`;
  const isUpgraded = hasChanged(modules, manifest);
  const entry = modules.locked?.(folder);
  if (!now.ids.has(manifest)) {
    // Without a nested package, an import finds another version further out.
    const outer = outerOf(folder);
    const isNeeded =
      outer !== folder &&
      now.ids.has(`${outer}/package.json`) &&
      entry &&
      !entry.optional &&
      !entry.devOptional;
    const isAsInstalled = (path: string): boolean =>
      now.ids.has(path) ? !LOADABLE.test(path) : !isNeeded;
    return { name, manifest, isUpgraded, isAsInstalled };
  }
  const { scripts = {}, bin = {} } = jsonOf<Manifest>(textIn(now, manifest));
  const builds =
    now.ids.has(`${folder}/binding.gyp`) ||
    ["preinstall", "install", "postinstall"].some((script) => scripts?.[script]);
  const programs = Object.values(typeof bin === "string" ? [bin] : (bin ?? {})).map((path) =>
    posix.join(`${path}`),
  );
  const isWanted = isLocked(modules, folder) ?? isAskedFor(modules, folder, name);
  const published = readPublished(
    modules,
    (modules.locked ? entry : modules.noted(folder))?.integrity,
  );

  const isAsInstalled = (path: string): boolean => {
    const [file, id] = [path.slice(folder.length + 1), now.ids.get(path)];
    const isAdded = !before.ids.has(path) && !published?.has(file);
    if (isAdded && (!LOADABLE.test(path) || /(^|\/)\./.test(file))) return true;
    if (!isWanted) return false;
    if (published ? published.get(file) === id : isInStore(modules, path)) return true;
    // A patch is applied to the file as it was published.
    const isFresh = isUpgraded || (published && published.get(file) === before.ids.get(path));
    if (isFresh && isPatched(modules, path, file, name)) return true;
    if (builds && (isUpgraded || /^build\/|\.node$/.test(file))) return isTimely(path);
    // An install changes the line ends of a program's first line.
    const hasRecord = (published ?? modules.store) !== undefined && !programs.includes(file);
    return isUpgraded && (id === undefined ? !published : !hasRecord && isTimely(path));
  };
  // A package of this repository that was installed as a copy follows its source.
  const own = [...project.manifests].find(
    ([path, text]) =>
      path.endsWith("/package.json") &&
      text.includes(`"${name}"`) &&
      jsonOf<Manifest>(text).name === name,
  );
  const isCopy = (path: string): boolean =>
    own !== undefined &&
    isLocal(modules, name) &&
    project.files.get(parentOf(own[0]) + path.slice(folder.length))?.id === now.ids.get(path);
  return {
    name,
    manifest,
    isUpgraded,
    isAsInstalled: (path) => isCopy(path) || isAsInstalled(path),
  };
}

/** Whether a link to a package, or a launcher in `.bin`, leads where an install would have it. */
function isEntryInPlace(modules: Modules, path: string, name: string): boolean {
  const { before, now, project } = modules;
  const id = now.ids.get(path);
  if (id === undefined) return true;
  const isLauncher = name.startsWith(".bin/");
  if (!id.startsWith(LINK))
    return isLauncher && modules.isTimely(path) && textIn(now, path).includes("$basedir");
  const link = id.slice(LINK.length);
  const home = project.homes.find((each) => link.startsWith(`${each}/`));
  const target = home
    ? link.slice(home.length + 1)
    : posix.join(parentOf(path), link).replace(/\/$/, "");
  if (target.startsWith("../") || (link.startsWith("/") && !home)) return false;
  if (isLauncher) {
    const folder = FOLDER.exec(target)?.[0];
    if (folder === undefined || !now.ids.has(`${folder}/package.json`))
      return modules.isTimely(path);
    const manifest = jsonOf<Manifest>(textIn(now, `${folder}/package.json`));
    const bin =
      typeof manifest.bin === "string"
        ? { [posix.basename(`${manifest.name}`)]: manifest.bin }
        : manifest.bin;
    return posix.join(folder, `${bin?.[posix.basename(name)]}`) === target;
  }
  if (/node_modules\/\.(pnpm|store|bun)\//.test(target))
    return (
      modules.isTimely(path) &&
      (target.endsWith(`/${name}`) || !before.ids.has(path) || isLocal(modules, name))
    );
  if (!project.manifests.has(posix.join(target, "package.json"))) return false;
  const entry = modules.locked?.(path);
  if (entry !== undefined) return `/${target}`.endsWith(`/${entry.resolved}`);
  return (
    isLocal(modules, name) || !(before.ids.has(path) || before.ids.has(`${path}/package.json`))
  );
}

/** Whether the lockfile has this version of a package. Undefined where there is no lockfile. */
function isLocked({ now, locked, noted, project }: Modules, folder: string): boolean | undefined {
  const { name, version } = jsonOf<Manifest>(textIn(now, `${folder}/package.json`));
  if (locked !== undefined) {
    const [wanted, found] = [locked(folder), noted(folder)?.integrity];
    const isSameTarball =
      !found ||
      !wanted?.integrity ||
      found.slice(0, 6) !== wanted.integrity.slice(0, 6) ||
      found === wanted.integrity;
    return wanted !== undefined && isSameTarball && `${version}`.includes(wanted.version ?? "");
  }
  const lockfiles = [...project.manifests].filter(([path]) => LOCKFILE.test(path));
  if (lockfiles.length === 0) return undefined;
  return lockfiles.some(([, text]) => text.includes(`${name}`) && text.includes(`${version}`));
}

/** With no lockfile, it is enough that the project or a package names it. */
function isAskedFor({ now, project, noted }: Modules, folder: string, name: string): boolean {
  const outer = outerOf(folder);
  const isNested = outer !== folder && now.ids.has(`${outer}/package.json`);
  if (noted(folder) !== undefined || folder.includes("/.pnpm/")) return true;
  const isNamedIn = (text: string): boolean => text.includes(`"${name}"`);
  if (isNested) return isNamedIn(textIn(now, `${outer}/package.json`));
  return (
    [...project.manifests.values()].some(isNamedIn) ||
    [...now.ids.keys()].some(
      (path) =>
        path.endsWith("/package.json") &&
        !path.startsWith(`${folder}/`) &&
        isNamedIn(textIn(now, path)),
    )
  );
}

/** Whether a manifest takes a package from somewhere other than the registry's entry of that name. */
function isLocal({ project }: Modules, name: string): boolean {
  return [...project.manifests.values()].some((text) =>
    text
      .split(`"${name}":`)
      .slice(1)
      .some((rest) => /^\s*"(workspace|file|link|portal|npm):/.test(rest)),
  );
}

function outerOf(folder: string): string {
  return folder.replace(/(?<=node_modules\/.*)\/node_modules\/(@[^/]+\/)?[^/]+$/, "");
}

function isPatched({ project, now }: Modules, path: string, file: string, name: string): boolean {
  const text = textIn(now, path);
  return project.patches
    .flatMap((patch) => patch.split(/^\+\+\+ b\//m).slice(1))
    .filter((part) =>
      [`${file}\n`, `node_modules/${name}/${file}\n`].some((head) => part.startsWith(head)),
    )
    .some((part) => (part.match(/(?<=^\+).*/gm) ?? []).every((line) => text.includes(line)));
}

function readPublished(
  { project: { env } }: Modules,
  integrity = "",
): ReadonlyMap<string, string> | undefined {
  const [, algorithm, base64 = ""] = /\b(sha512|sha1)-(\S+)/.exec(integrity) ?? [];
  if (algorithm === undefined) return undefined;
  const hex = Buffer.from(base64, "base64").toString("hex");
  const cache = env.npm_config_cache ?? env.NPM_CONFIG_CACHE ?? `${env.HOME}/.npm`;
  const name = `${hex.slice(0, 2)}/${hex.slice(2, 4)}/${hex.slice(4)}`;
  return readTarball(`${cache}/_cacache/content-v2/${algorithm}/${name}`, algorithm, hex);
}

function isInStore({ store, now }: Modules, path: string): boolean {
  const hex = store && digestIn(now, path, "sha512");
  const file = hex && `${store}/files/${hex.slice(0, 2)}/${hex.slice(2)}`;
  return Boolean(file) && (existsSync(`${file}`) || existsSync(`${file}-exec`));
}
