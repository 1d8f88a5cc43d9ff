import { isDeepStrictEqual } from "node:util";
import * as toml from "smol-toml";

type Table = Record<string, unknown>;

const PACKAGE_KEYS = ["scripts", "jest", "mocha", "ava", "c8", "nyc", "eslintConfig", "prettier"];
const PYTHON_TOOLS = ["pytest", "coverage", "tox", "ruff", "mypy", "pyright", "pylint"];
const CHECK_SECTION = /^\[(tool:pytest|coverage:|tox:|testenv|flake8|mypy)/;

/** Whether a file holds both settings of the checks and things that honest work must change. */
export function isSharedFile(path: string): boolean {
  return /(^|\/)(package\.json|pyproject\.toml|setup\.cfg)$/.test(path);
}

/**
 * Puts the frozen settings of the checks into the current text of a shared file. The result is
 * `current` itself when they are there already, or when the frozen text could not be read.
 */
export function withFrozenParts(path: string, frozen: string | undefined, current: string): string {
  if (frozen === undefined && path.endsWith(".json")) return current;
  const merge = (text: string): string | undefined => {
    try {
      if (path.endsWith(".json")) return mergePackage(frozen ?? "", text);
      return (path.endsWith(".toml") ? mergePyproject : mergeSetupCfg)(frozen ?? "", text);
    } catch {
      return undefined;
    }
  };
  if (merge(frozen ?? "") === undefined) return current;
  // A more forgiving tool might find settings in it, so it is made unreadable to all.
  return merge(current) ?? `Pawl cannot read this file\n${current}`;
}

/** The scripts of a `package.json`. One that cannot be read has none. */
export function scriptsOf(text: string | undefined): Record<string, string> {
  try {
    const scripts = Object.entries(JSON.parse(text ?? "{}").scripts ?? {});
    return Object.fromEntries(scripts.map(([name, line]) => [name, String(line)]));
  } catch {
    return {};
  }
}

function mergePackage(frozen: string, current: string): string {
  const merged = graft(JSON.parse(frozen), JSON.parse(current), PACKAGE_KEYS);
  return merged === undefined ? current : `${JSON.stringify(merged, null, 2)}\n`;
}

function mergePyproject(frozen: string, current: string): string {
  const parse = (text: string): Table =>
    toml.parse(text.replaceAll("\r\n", "\n"), { integersAsBigInt: true });
  const toolsOf = (table: Table): Table => (table.tool as Table | undefined) ?? {};
  const now = parse(current);
  const tool = graft(toolsOf(parse(frozen)), toolsOf(now), PYTHON_TOOLS);
  return tool === undefined ? current : toml.stringify({ ...now, tool }, { numbersAsFloat: true });
}

function mergeSetupCfg(frozen: string, current: string): string {
  const sections = (text: string, ofChecks: boolean): string[] =>
    text
      .split(/\r\n?|\n/)
      .map((line) => line.trimEnd())
      .join("\n")
      .split(/^(?=\[)/m)
      .filter((section) => CHECK_SECTION.test(section) === ofChecks)
      .map((section) => section.replace(/\n+/g, "\n").trim());
  if (isDeepStrictEqual(sections(frozen, true), sections(current, true))) return current;
  return `${[...sections(current, false), ...sections(frozen, true)].join("\n\n")}\n`;
}

/** `current` with the keys as `frozen` has them, or nothing if that changes nothing. */
function graft(frozen: Table, current: Table, keys: readonly string[]): Table | undefined {
  if (keys.every((key) => isDeepStrictEqual(frozen[key], current[key]))) return undefined;
  const others = Object.entries(current).filter(([key]) => !keys.includes(key));
  const kept = Object.entries(frozen).filter(([key]) => keys.includes(key));
  return Object.fromEntries([...others, ...kept]);
}
