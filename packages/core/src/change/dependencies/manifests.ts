import { parse as parseToml } from "smol-toml";
import { linesOf } from "../edit.js";
import { type ManifestFormat, manifestFormat } from "./formats.js";

/** A package that a manifest asks for, and all it says about the version or the source. */
type Requirement = readonly [name: string, version: string];

/** Lists a manifest's requirements. It throws when the text cannot be read. */
export type ManifestReader = (text: string) => Requirement[];

// Tables and lists of requirements in package.json, composer.json, Cargo.toml, pyproject.toml
// and Pipfile, at any depth.
const REQUIREMENT_KEY =
  /dependencies$|^(dependency-groups|requires?|require-dev|overrides|resolutions|patch|(dev-)?packages|catalogs?)$/i;
const SAME_REPOSITORY = /^"workspace:|"workspace":true|^\{"path":"[^"]*"\}$/;

// A pattern in place of a reader captures the name, then the version.
const READERS: Readonly<Record<ManifestFormat, ManifestReader | RegExp>> = {
  json: (text) => inData(JSON.parse(linesOf(text).join("\n"))),
  toml: (text) => inData(parseToml(linesOf(text).join("\n"))),
  pip: inPip,
  go: /^[ \t]*(?:(?:require|replace)\s+)?(\S+[./]\S+)\s+(v\d\S*.*?|=>.*?)\s*(?:\/\/.*)?$/gm,
  ruby: /^[ \t]*(?:gem|\w+\.add_\w*dependency)[\s(]+["']([^"']+)["']([^#\r\n]*)/gm,
  gradle: /["']([\w.-]+:[\w.-]+)(:[^"'\s]+)?["']/g,
  gradleCatalog: /^[ \t]*([\w.-]+)\s*=(.*)$/gm,
  pnpmCatalog: /^ +["']?([@\w./-]+)["']?: +["']?((?:[~^]?\d|npm:).*)$/gm,
  dotnet: /<Package(?:Reference|Version)\s+Include="([^"]+)"([^>]*)>/g,
  maven: inMaven,
};

/** The reader for a manifest, by its path. Any other file has none. */
export function manifestReader(path: string): ManifestReader | undefined {
  const format = manifestFormat(path);
  const reader = format && READERS[format];
  return reader instanceof RegExp ? matching(reader) : reader;
}

function inData(data: unknown): Requirement[] {
  return entriesOf(data).flatMap(([key, value]) => {
    const isFolderList = key === "packages" && Array.isArray(value);
    return REQUIREMENT_KEY.test(key) && !isFolderList ? inTable(value) : inData(value);
  });
}

function inTable(table: unknown): Requirement[] {
  if (Array.isArray(table)) {
    return table.flatMap((item) => (typeof item === "string" ? inPip(item) : []));
  }
  return entriesOf(table).flatMap(([name, value]): Requirement[] => {
    const isGroup = Array.isArray(value) && value.every((item) => typeof item === "string");
    if (isGroup) return inTable(value);
    const version = JSON.stringify(value);
    return SAME_REPOSITORY.test(version) ? [] : [[name, version]];
  });
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

function inPip(text: string): Requirement[] {
  // pip ends a line, and so a comment, at each of these.
  return text
    .split(/[\n-\r\x85\u2028\u2029]/)
    .map((line) => line.replace(/(^|\s)#.*|--hash=\S+|\\$/g, "").trim())
    .filter((line) => line !== "" && !/^-(r|c|e \.)/.test(line))
    .map((line) => {
      const name = /^\w[\w.-]*(?![\w.-]*[:+])/.exec(line)?.[0] ?? line;
      return [name, line.slice(name.length).replace(/\s+/g, "")];
    });
}

function inMaven(text: string): Requirement[] {
  const artifacts = [...text.matchAll(/<(dependency|plugin|parent)>([\s\S]*?)(?:<\/\1>|$)/g)];
  return [
    ...artifacts.map(([, , body = ""]): Requirement => {
      const field = (tag: string): string => body.split(`<${tag}>`)[1]?.split("<")[0] ?? "";
      return [`${field("groupId")}:${field("artifactId")}`, field("version")];
    }),
    ...matching(/<([\w.-]+[.-]version)>([^<]*)/g)(text),
  ];
}

function matching(pattern: RegExp): ManifestReader {
  return (text) =>
    [...text.matchAll(pattern)].map(([, name = "", version = ""]) => {
      return [name, version.replace(/[\s"']/g, "")];
    });
}
