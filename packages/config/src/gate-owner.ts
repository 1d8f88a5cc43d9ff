import { distance } from "fastest-levenshtein";

/** The keys of loop-gate's `gate.yaml`. */
export const GATE_KEYS = ["version", "denylist", "maxFiles", "autoMergeAllowlist"];

const KEY = /^["']?([\w.-]+)["']? *: *(.*)/;
const NOT_CONTENT = /^ *(#|---|\.\.\.|%|$)/;

/**
 * Whether a `gate.yaml` is meant as policy, and is not another tool's file of that name. It goes by
 * the top-level keys and parses nothing: ours must be known with a slip in it, and theirs may be
 * any YAML, or a template.
 */
export function isGatePolicy(text: string): boolean {
  const values = topLevel(text);
  const keys = [...values.keys()];
  const isNear = (key: string, known: string): boolean =>
    key.length < 30 && distance(bare(key), bare(known)) <= 2;
  if (keys.every((key) => GATE_KEYS.some((known) => isNear(key, known)))) return keys.length > 0;

  const signs = [
    /^["']?1(\.0)?["']? *(#|$)/.test(values.get("version") ?? ""),
    keys.some((key) => isNear(key, "denylist")),
    values.has("maxFiles"),
    values.has("autoMergeAllowlist"),
  ];
  return signs.filter(Boolean).length >= 2;
}

function topLevel(text: string): Map<string, string> {
  // The keys are ASCII, so the rest has no say, however the file was saved.
  const lines = text
    .replace(/[^\t\n\r -~]/g, "")
    .replaceAll("\t", " ")
    .split(/[\r\n]/)
    .filter((line) => !NOT_CONTENT.test(line));
  const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const isFlow = /^ *\{(?![{%#])/.test(lines[0] ?? "");
  const entries = isFlow
    ? lines.flatMap((line) => line.split(/[{},]/)).map((part) => part.trim())
    : lines.map((line) => line.slice(margin));
  return new Map(
    entries.flatMap((entry) => {
      const [, key, value = ""] = KEY.exec(entry) ?? [];
      return key === undefined ? [] : [[key, value] as const];
    }),
  );
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}
