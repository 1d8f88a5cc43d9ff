import { extensionOf, fileName } from "../edit.js";

/** The ways in which manifests are written. */
export type ManifestFormat =
  | "json"
  | "toml"
  | "pip"
  | "go"
  | "ruby"
  | "gradle"
  | "gradleCatalog"
  | "pnpmCatalog"
  | "dotnet"
  | "maven";

// By name, or by extension. A hook asks about every file that is changed, and a pattern is slow to compile.
const FORMATS = new Map<string, ManifestFormat>([
  ["package.json", "json"],
  ["composer.json", "json"],
  ["Cargo.toml", "toml"],
  ["pyproject.toml", "toml"],
  ["Pipfile", "toml"],
  ["go.mod", "go"],
  ["Gemfile", "ruby"],
  [".gemspec", "ruby"],
  ["build.gradle", "gradle"],
  ["build.gradle.kts", "gradle"],
  ["libs.versions.toml", "gradleCatalog"],
  ["pnpm-workspace.yaml", "pnpmCatalog"],
  [".csproj", "dotnet"],
  [".fsproj", "dotnet"],
  ["pom.xml", "maven"],
]);
const PIP = /(^|\/)((\w+-)?(requirements|constraints)[\w.-]*|requirements\/[\w.-]+)\.\w+$/;

/** A manifest's format, by its path. */
export function manifestFormat(path: string): ManifestFormat | undefined {
  const extension = extensionOf(path);
  if ((extension === ".txt" || extension === ".in") && PIP.test(path)) return "pip";
  if (path.endsWith("Packages.props")) return "dotnet";
  return FORMATS.get(fileName(path)) ?? FORMATS.get(extension);
}
