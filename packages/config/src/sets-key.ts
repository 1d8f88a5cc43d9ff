import { parse } from "smol-toml";
import type { PolicySources } from "./sources.js";

/** Whether a valid config gives a key itself, and does not leave it at its default. */
export function setsKey(sources: PolicySources, table: string, key: string): boolean {
  const text = sources["pawl.toml"] ?? sources["loopkit.toml"] ?? "";
  return Object.hasOwn(Object(parse(text.replace(/^\uFEFF/, ""))[table]), key);
}
