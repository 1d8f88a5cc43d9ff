import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { PawlError } from "@pawl/core";

/** Pawl's own libraries by name, as pinned code gets them in place of any copy of its own. */
export type Libraries = Readonly<Record<string, object>>;

/** As `compileFunction` of `node:vm`. A program that starts often can give one that has a cache. */
export type Compile = (
  body: string,
  parameters: string[],
  options: { readonly filename: string },
) => (...values: unknown[]) => unknown;

/** How pinned code is run. */
export interface PinnedOptions {
  /** The code itself. The file is then only its name in a stack trace. */
  readonly code?: string | undefined;
  /** What it sees in place of these global names. */
  readonly globals?: Readonly<Record<string, unknown>> | undefined;
  readonly compile?: Compile | undefined;
}

/**
 * Runs code that `@pawl/setup` has bundled, and gives its exports. It is CommonJS that requires only
 * Node's modules, and takes each of Pawl's exports through `pawlImport(library, name)`. Its
 * `import.meta` is `pawlMeta`.
 */
export function runPinned(
  file: string,
  libraries: Libraries,
  { code = readFileSync(file, "utf8"), globals, compile = compileAfresh }: PinnedOptions = {},
): Readonly<Record<string, unknown>> {
  const pawlImport = (library: string, name: string): unknown => {
    const value = (libraries[library] as Record<string, unknown> | undefined)?.[name];
    if (value !== undefined) return value;
    throw new PawlError(`it uses ${name} of ${library}, which is not there while a hook runs`);
  };
  const requireBuiltIn = (id: string): unknown => {
    const found = process.getBuiltinModule(id);
    if (found !== undefined) return found;
    throw new PawlError(`it loads ${id} as it runs, and only what it imports by name is pinned`);
  };
  const module = { exports: {} };
  const pawlMeta = {
    filename: file,
    dirname: dirname(file),
    get url(): string {
      return pathToFileURL(file).href;
    },
  };
  const scope = {
    ...{ module, exports: module.exports, require: requireBuiltIn, pawlImport, pawlMeta },
    ...{ __filename: file, __dirname: pawlMeta.dirname, ...globals },
  };
  compile(code, Object.keys(scope), { filename: file })(...Object.values(scope));
  return module.exports;
}

const compileAfresh: Compile = (...terms) =>
  compileFunction(...terms) as unknown as ReturnType<Compile>;
