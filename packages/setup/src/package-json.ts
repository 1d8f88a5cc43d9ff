import type { SourceFiles } from "./source-files.js";

/** What detection needs of a `package.json`. */
export interface PackageJson {
  readonly scripts: Readonly<Record<string, string>>;
  /** The names of its dependencies, of every kind. */
  readonly dependencies: readonly string[];
  /** As `pnpm@10.1.0`, or empty. */
  readonly packageManager: string;
  readonly workspaces: readonly string[];
}

/** Reads a `package.json`. The result is nothing if it is missing or holds no JSON object. */
export function readPackageJson(files: SourceFiles, path: string): PackageJson | undefined {
  const json = parseObject(files.read(path));
  if (json === undefined) return undefined;
  const scripts = Object.entries(fieldsOf(json.scripts)).filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
  const { name, version = "" } = fieldsOf(fieldsOf(json.devEngines).packageManager);
  return {
    scripts: Object.fromEntries(scripts),
    dependencies: [json.dependencies, json.devDependencies, json.optionalDependencies].flatMap(
      (each) => Object.keys(fieldsOf(each)),
    ),
    packageManager: stringsIn(json.packageManager)[0] ?? (name ? `${name}@${version}` : ""),
    workspaces: stringsIn(fieldsOf(json.workspaces).packages ?? json.workspaces),
  };
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return value === fieldsOf(value) ? fieldsOf(value) : undefined;
  } catch {
    return undefined;
  }
}

/** A value's fields, if it is an object. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : {};
}

/** The strings in a value, at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
