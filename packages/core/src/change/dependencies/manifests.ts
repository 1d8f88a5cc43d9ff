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
  /dependencies$|^(dependency-groups|requires|overrides|resolutions|patch|(dev-)?packages|catalogs?)$/i;
// Composer's. Further down, `require` is a condition of `exports` or an option of a runner.
const TOP_LEVEL_KEY = /^require(-dev)?$/;
const SAME_REPOSITORY = /^"workspace:|"workspace":true|^\{"path":"[^"]*"\}$/;

// What is commented out is not asked for, so that taking the comment away adds it.
const XML_COMMENT = /(<!\[CDATA\[[\s\S]*?(?:\]\]>|$))|<!--[\s\S]*?(?:-->|$)/g;
const STRING_OR_COMMENT =
  /("{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\\["'])|\/\/.*|(?<!\S)\/\*[\s\S]*?(?:\*\/|$)/g;

const GRADLE_COORDINATES = /["']([\w.-]+:[\w.-]+)(:[^"'\s]+)?["']/g;
const GRADLE_PARTS =
  /\bgroup\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)["'](?:\s*,\s*version\s*[:=]\s*["']?([^"'\s,)]+))?/g;
const GRADLE_PLUGIN = /\b(?:id|kotlin)[ (]+["']([\w.-]+)["'][ ).]+version[ (]+([^\s)]+)/g;
const DOTNET_PACKAGE =
  /<\w*Package(?:Reference|Version)\s[^<>]*(?:\/>|>(?:(?!<\/?\w*Package)[\s\S])*)/g;

// A pattern in place of a reader captures the name, then the version.
const READERS: Readonly<Record<ManifestFormat, ManifestReader | RegExp>> = {
  json: (text) => inData(JSON.parse(linesOf(text).join("\n"))),
  toml: (text) => inData(inToml(text)),
  pip: inPip,
  go: /^[ \t]*(?:(?:require|replace)\s+)?(?=\S+[./]\S)(\S+)\s+(v\d.*?|=>.*?)(?<![ \t])\s*(?:\/\/.*)?$/gm,
  ruby: /^[ \t]*(?:gem|\w+\.add_\w*dependency)[\s(]+["']([^"']+)["']([^#\r\n]*)/gm,
  gradle: inGradle,
  gradleCatalog: (text) => inCatalog(inToml(text)),
  pnpmCatalog: /^ +["']?([@\w./-]+)["']?: +["']?((?:[~^]?\d|npm:).*?)(?:[ \t]#.*)?$/gm,
  dotnet: inDotnet,
  maven: inMaven,
};

/** The reader for a manifest, by its path. Any other file has none. */
export function manifestReader(path: string): ManifestReader | undefined {
  const format = manifestFormat(path);
  const reader = format && READERS[format];
  return reader instanceof RegExp ? matching(reader) : reader;
}

function inToml(text: string): unknown {
  return parseToml(linesOf(text).join("\n"));
}

function inData(data: unknown, isTop = true): Requirement[] {
  return entriesOf(data).flatMap(([key, value]) => {
    const isFolderList = key === "packages" && Array.isArray(value);
    const isTable = REQUIREMENT_KEY.test(key) || (isTop && TOP_LEVEL_KEY.test(key));
    return isTable && !isFolderList ? inTable(value) : inData(value, false);
  });
}

function inTable(table: unknown): Requirement[] {
  if (Array.isArray(table)) {
    return table.flatMap((item) => (typeof item === "string" ? inPip(item) : []));
  }
  return entriesOf(table).flatMap(([name, value]): Requirement[] => {
    const isGroup = Array.isArray(value) && value.every((item) => typeof item === "string");
    if (isGroup) return inTable(value);
    const version = spelt(value);
    return SAME_REPOSITORY.test(version) ? [] : [[name, version]];
  });
}

/** A value as JSON with its keys in order, since a formatter may sort them. */
function spelt(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(entriesOf(part).sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

function inCatalog(catalog: unknown): Requirement[] {
  // A bundle only groups libraries that are listed already.
  return entriesOf(catalog)
    .filter(([table]) => table !== "bundles" && table !== "metadata")
    .flatMap(([, table]) => entriesOf(table))
    .map(([name, value]) => [name, spelt(value)]);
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
      return [name, line.slice(name.length).replace(/[\s"']/g, "")];
    });
}

function inGradle(text: string): Requirement[] {
  const code = text.replace(STRING_OR_COMMENT, "$1");
  const named = [...code.matchAll(GRADLE_PARTS)].map(
    ([, group, name, version]): Requirement => [`${group}:${name}`, version ? `:${version}` : ""],
  );
  return [...matching(GRADLE_COORDINATES)(code), ...named, ...matching(GRADLE_PLUGIN)(code)];
}

function inDotnet(text: string): Requirement[] {
  return [...text.replace(XML_COMMENT, "$1").matchAll(DOTNET_PACKAGE)].flatMap(
    ([element]): Requirement[] => {
      // MSBuild takes a setting as an attribute or as an element, in any case.
      const setting = (names: string): string =>
        new RegExp(`[\\s<](?:${names})\\s*(?:=\\s*["']|>)([^"'<]*)`, "i").exec(element)?.[1] ?? "";
      const name = setting("Include|Update").trim();
      return name === "" ? [] : [[name, setting("Version|VersionOverride").trim()]];
    },
  );
}

function inMaven(text: string): Requirement[] {
  const xml = text.replace(XML_COMMENT, "$1").replace(/\s+/g, "");
  // A plugin's own dependencies come after its name and version.
  const artifacts = xml.split(/(?=<\/?(?:dependency|plugin|parent)>)/).filter((part) => {
    return /^<(dependency|plugin|parent)>/.test(part);
  });
  return [
    ...artifacts.map((body): Requirement => {
      const field = (tag: string): string => body.split(`<${tag}>`)[1]?.split("<")[0] ?? "";
      return [`${field("groupId")}:${field("artifactId")}`, field("version")];
    }),
    ...matching(/<([\w.-]+[.-]version)>([^<]*)/g)(xml),
  ];
}

function matching(pattern: RegExp): ManifestReader {
  return (text) =>
    [...text.matchAll(pattern)].map(([, name = "", version = ""]) => {
      return [name, version.replace(/[\s"']/g, "")];
    });
}
