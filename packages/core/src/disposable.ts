/** Folders that tools fill, and fill again if they are emptied. */
const CACHE_FOLDER =
  /(?:^|\/)(?:node_modules|__pycache__|\.(?:[\w-]*cache|turbo|tox|nox|next|nuxt|svelte-kit|terraform))(?:\/|$)/;

/** Where builds and tests put their output. A project may keep source under such a name too. */
const OUTPUT_FOLDER =
  /^(?:.*?\/)??(?:dist|build|_build|out|target|obj|coverage|htmlcov|te?mp|logs?|\.?venv|\.gradle|CMakeFiles|[^/]+\.egg-info|test-results|playwright-report)(?=\/)/;

const BY_PRODUCT =
  /\.(?:log|tmp|pyc|o|so|class|orig|rej|pid|tsbuildinfo)$|(?:^|\/)(?:nohup\.out|\.DS_Store|\.coverage|coverage\.(?:out|xml)|[\w-]+-lock\.(?:json|yaml)|[\w-]+\.lockb?|go\.sum)$/;

const HOLDS_DATA =
  /\.(?:db|sqlite3?|duckdb|rdb|dump|sql|tfstate|pem|key|env|ipynb|ckpt|safetensors)$|\.local(?:\.\w+)?$|(?:^|\/)\.env(?:rc|\.[\w.-]+)?$|(?:^|\/)\.?(?:[\w-]*[-_]|pg)?(?:data|datasets?|uploads|storage|backups?|notes|media|secrets|checkpoints)(?:\/|$)/i;

const SCRATCH_NAME = /(?:^|[/._-])(?:tests?|te?mp|cache|scratch|fixtures?)(?:[/._-]|$)/i;

/** Caches below the home folder, besides those that are known by name anywhere. */
export const HOME_CACHES: readonly string[] = [
  "Library/Caches",
  "Library/Developer/Xcode/DerivedData",
  "Library/pnpm/store",
  ".local/share/pnpm/store",
  ".pnpm-store",
  ".npm",
  ".node-gyp",
  ".yarn/cache",
  ".yarn/berry/cache",
  ".bun/install/cache",
  ".cargo/registry",
  ".cargo/git",
  "go/pkg",
  ".gradle/caches",
  ".gradle/daemon",
  ".gradle/wrapper",
  ".m2/repository",
  ".ivy2/cache",
  ".nuget/packages",
  ".composer/cache",
  ".conda/pkgs",
  ".triton",
  ".nv",
];

/** The system's temporary folders and caches. */
export const SYSTEM_SCRATCH: readonly string[] = [
  "/tmp",
  "/var/tmp",
  "/var/folders",
  "/dev/shm",
  "/var/cache",
  "/var/lib/apt/lists",
];

/** Whether a path is in a cache or among installed packages, wherever that is. */
export function isCache(path: string): boolean {
  return CACHE_FOLDER.test(path);
}

/** Whether a tool can make this file of a project again, as it can a log or a lockfile. */
export function isByProduct(path: string): boolean {
  return isCache(path) || BY_PRODUCT.test(path);
}

/** The outermost folder on a path that is named like the output of a build, and is not among source. */
export function outputFolderOf(path: string): string | undefined {
  const folder = OUTPUT_FOLDER.exec(path)?.[0];
  return /(?:^|\/)(?:src|lib|app|cmd|internal|pkg|docs)\/(?!_build$)/.test(folder ?? "")
    ? undefined
    : folder;
}

/** Most of what git ignores can be made again. This tells what is named like data or local settings. */
export function isNamedLikeData(path: string): boolean {
  const isOutput = isByProduct(path) || outputFolderOf(`${path}/`) !== undefined;
  return !isOutput && HOLDS_DATA.test(path) && !SCRATCH_NAME.test(path);
}
