import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { PawlError } from "@pawl/core";
import type { Libraries } from "@pawl/guard";
import { hashFile } from "@pawl/oracle";
import { plain, quote } from "@pawl/text";
import type { BuildFailure, Message } from "esbuild";
import { supplying } from "./supplying.js";

/** Which code to take. */
export interface BundleOptions {
  /** A package's name, or a path that starts with `.` or `/`. */
  readonly specifier: string;
  /** The folder that it is looked for from. */
  readonly from: string;
  /** More folders of packages to look in, such as that of a global install. */
  readonly alsoIn?: readonly string[] | undefined;
  /** The exports to keep, with only the code that they need. By default, all. */
  readonly only?: readonly string[] | undefined;
  /** What the running Pawl supplies. */
  readonly libraries: Libraries;
}

/** A person's code with all that it imports, as `runPinned` takes it. */
export interface Bundle {
  readonly code: string;
  /** The SHA-256 of each file that it was made from, by absolute path. */
  readonly sources: Readonly<Record<string, string>>;
  /** Its source map, as JSON, with paths from the folder that it was looked for from. */
  readonly map: string;
}

/** There is no package or file of that name. */
export class NotInstalledError extends PawlError {}

const ENTRY = "<pawl>";
// A variable, so that bundlers leave it beside the program that it starts.
const BUNDLER = "esbuild";

/** Bundles TypeScript or JavaScript. It runs none of it, and an error names the file and the line. */
export async function bundleCode(options: BundleOptions): Promise<Bundle> {
  const { specifier, from, only, libraries } = options;
  const { build }: typeof import("esbuild") = await import(BUNDLER);
  const [name, resolveDir] = asPackage(specifier, from) ?? [specifier, from];
  const contents = `export ${only ? `{ ${only.join()} }` : "*"} from ${JSON.stringify(name)};`;
  const manifest = findManifest(options);
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir, sourcefile: ENTRY },
    absWorkingDir: from,
    nodePaths: [...(options.alsoIn ?? [])],
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    supported: { "dynamic-import": false },
    define: { "import.meta": "pawlMeta" },
    minifyWhitespace: true,
    plugins: [supplying(libraries)],
    metafile: true,
    outfile: "bundle.cjs",
    sourcemap: "external",
    sourcesContent: false,
    write: false,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    const [first] = failure.errors ?? [];
    throw first === undefined ? failure : errorFor(specifier, first, manifest !== undefined);
  });
  // pnpm keeps each version in a folder of its own, so only the linked manifest shows an upgrade.
  const linked = manifest === undefined || isPath(specifier) ? [] : [manifest];
  const files = [...Object.keys(metafile.inputs), ...linked]
    .map((path) => resolve(from, path))
    .filter((path) => existsSync(path));
  const output = (end: string): string =>
    outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "";
  return {
    code: output(".cjs"),
    map: output(".cjs.map"),
    sources: Object.fromEntries(files.map((path) => [path, hashFile(path)])),
  };
}

/** The files of a bundle that are there, and no longer as they were. */
export function changedSources({ sources }: Pick<Bundle, "sources">): string[] {
  return Object.keys(sources).filter(
    (path) => existsSync(path) && hashFile(path) !== sources[path],
  );
}

/** Whether a specifier names a file or a folder, and not a package. */
export function isPath(specifier: string): boolean {
  return /^[./]/.test(specifier);
}

/** The `package.json` of the package that is named, if it is there. */
function findManifest({ specifier, from, alsoIn = [] }: BundleOptions): string | undefined {
  const folders = isPath(specifier)
    ? [from]
    : [...(createRequire(`${from}/`).resolve.paths(specifier) ?? []), ...alsoIn];
  return folders.map((folder) => resolve(folder, specifier, "package.json")).find(existsSync);
}

/** A path does not go by its package's `exports`, but the package's own name does, from inside. */
function asPackage(specifier: string, from: string): [name: string, folder: string] | undefined {
  const folder = resolve(from, specifier);
  if (!isPath(specifier) || !existsSync(`${folder}/package.json`)) return undefined;
  try {
    const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8").trim());
    return name && exports ? [name, folder] : undefined;
  } catch {
    // The bundler reads it too, and says where it is wrong.
    return undefined;
  }
}

function errorFor(specifier: string, { text, location }: Message, isPackage: boolean): PawlError {
  const isEntry = location === null || location.file.endsWith(ENTRY);
  if (isEntry && text.startsWith("Could not resolve")) {
    if (!isPackage)
      return new NotInstalledError(`There is no package or file ${quote(specifier)}.`);
    return new PawlError(
      `${quote(specifier)} is there, but its entry point is missing. Build it, or mend \`exports\` in its package.json.`,
    );
  }
  if (isEntry && text.endsWith('for import "default"'))
    return new PawlError(
      `${quote(specifier)} has no default export. Add \`export default …\` to it.`,
    );
  const where = isEntry ? "" : `${location.file}:${location.line}: `;
  const what = plain(where + text.replace('"pawl:', '"'), { maxLength: 400 });
  return new PawlError(`${quote(specifier)} cannot be loaded. ${what}.`);
}
