import type { PackageJson } from "../package-json.js";
import type { SourceFiles } from "../source-files.js";

/** How one JavaScript package manager is told to do each thing. */
export interface PackageManager {
  readonly lockfiles: readonly string[];
  /** Installs what the lockfile names, and fails rather than change it. */
  readonly install: string | undefined;
  /** Runs a script. */
  readonly run: string;
  /** Runs the script `test`. */
  readonly test: string;
  /** What goes between a script's name and its arguments. */
  readonly beforeArguments: string;
  /** Runs the program of an installed package, and downloads none. */
  readonly exec: string;
  /** Runs `test` in each workspace that has it. */
  readonly testAll: string | undefined;
}

const NPM: PackageManager = {
  lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
  install: "npm ci",
  run: "npm run",
  test: "npm test",
  beforeArguments: " -- ",
  exec: "npx --no-install",
  testAll: "npm test --workspaces --if-present",
};

const YARN: PackageManager = {
  lockfiles: ["yarn.lock"],
  install: "yarn install --frozen-lockfile",
  run: "yarn run",
  test: "yarn test",
  beforeArguments: " ",
  exec: "yarn run",
  // `yarn workspaces run` fails at a workspace that lacks the script.
  testAll: undefined,
};

// In the order in which lockfiles count: a stray `npm install` leaves one in any project.
const MANAGERS: Readonly<Record<string, PackageManager>> = {
  pnpm: {
    lockfiles: ["pnpm-lock.yaml"],
    install: "pnpm install --frozen-lockfile",
    run: "pnpm run",
    test: "pnpm test",
    beforeArguments: " ",
    exec: "pnpm exec",
    testAll: "pnpm -r test",
  },
  bun: {
    lockfiles: ["bun.lock", "bun.lockb"],
    install: "bun install --frozen-lockfile",
    run: "bun run",
    // `bun test` is Bun's own runner, whatever the script says.
    test: "bun run test",
    beforeArguments: " ",
    exec: "bun run",
    testAll: "bun run --filter '*' test",
  },
  yarn: YARN,
  npm: NPM,
};

/** The manager that `package.json` names, or else the one whose files are there. */
export function packageManagerOf(files: SourceFiles, manifest: PackageJson): PackageManager {
  const [named = "", version = ""] = manifest.packageManager.split("@");
  const manager =
    (Object.hasOwn(MANAGERS, named) ? MANAGERS[named] : undefined) ??
    Object.values(MANAGERS).find(({ lockfiles }) => lockfiles.some(files.has)) ??
    (files.has("pnpm-workspace.yaml") ? MANAGERS.pnpm : undefined) ??
    (files.has("bunfig.toml") ? MANAGERS.bun : undefined) ??
    NPM;
  const isModernYarn =
    /^\D*([2-9]|\d\d)/.test(version) ||
    files.has(".yarnrc.yml") ||
    /^__metadata:/m.test(files.read("yarn.lock"));
  if (manager !== YARN || !isModernYarn) return manager;
  // Plug'n'Play leaves packages in the home folder, where a room's writes do not last.
  const hasFolder = /^nodeLinker:\s*["']?(node-modules|pnpm)/m.test(files.read(".yarnrc.yml"));
  return { ...YARN, install: hasFolder ? "yarn install --immutable" : undefined };
}
