import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

/** The repository's root. tsup bundles this file with its config, and keeps only the URL true. */
export const ROOT: string = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * The dependencies that are copied into the libraries that import them. Each is CommonJS, or needs
 * some, whose `require` would throw once a user had bundled it into an ES module. They stay in
 * `dependencies`, where `npm audit` and licence scanners see them.
 */
export const INLINED: readonly string[] = [
  "@opentelemetry/exporter-trace-otlp-proto",
  "@opentelemetry/resources",
  "@opentelemetry/sdk-trace",
  "execa",
  "jsonc-parser",
  "micromatch",
  "pg",
  "pg-boss",
  "undici",
  "yaml",
];

/** Where a package keeps the licences of the code that was copied into it. */
export const NOTICES = "dist/THIRD-PARTY-NOTICES.txt";

/** Where a package's own README waits while it is packed. npm would pack any `README*` beside it. */
export const UNPACKED_README = ".turbo/README.md";

/** A published package. */
export interface WorkspacePackage {
  readonly name: string;
  /** Relative to the root. */
  readonly dir: string;
  readonly manifest: Manifest;
}

type Versions = Readonly<Record<string, string>>;

/** The parts of a `package.json` that the scripts read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  /** Only the CLI has one. The other packages are libraries. */
  readonly bin?: object;
  readonly exports?: Readonly<Record<string, { readonly types?: string }>>;
  readonly dependencies?: Versions;
  readonly devDependencies?: Versions;
  readonly peerDependencies?: Versions;
  readonly peerDependenciesMeta?: object;
}

/** Every package under `packages/` and `apps/`. */
export function workspacePackages(): WorkspacePackage[] {
  return globSync("{packages,apps}/*/package.json", { cwd: ROOT })
    .sort()
    .map((file) => {
      const manifest = readManifest(dirname(file));
      return { name: manifest.name, dir: dirname(file), manifest };
    });
}

/** The `package.json` in a folder of the repository. */
export function readManifest(dir: string): Manifest {
  return JSON.parse(readFileSync(join(ROOT, dir, "package.json"), "utf8"));
}

/** A library's entries, each as its path under `src/` and `dist/` with no extension. */
export function entriesOf({ exports = {} }: Manifest): string[] {
  return Object.values(exports).flatMap(
    ({ types = "" }) => /^\.\/dist\/(.+)\.d\.ts$/.exec(types)?.[1] ?? [],
  );
}

/** The package that an import names. */
export function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

/** The text of a package's built files that match a glob, by path from the package's folder. */
export function builtFiles(dir: string, pattern: string): Map<string, string> {
  const files = globSync(`dist/${pattern}`, { cwd: join(ROOT, dir) }).sort();
  if (files.length === 0) throw new Error(`${dir} is not built. Run \`npm run build\`.`);
  return new Map(files.map((file) => [file, readFileSync(join(ROOT, dir, file), "utf8")]));
}

/** Prints what a check found, and fails the process if it found anything. */
export function conclude(check: string, problems: readonly string[]): void {
  for (const problem of problems) console.error(problem);
  console.log(`${check}: ${problems.length === 0 ? "ok" : `${problems.length} found`}`);
  if (problems.length > 0) process.exitCode = 1;
}
