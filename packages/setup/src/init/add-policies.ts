import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { readPolicySources } from "@pawl/config";
import { pathWithin } from "@pawl/core";
import { configName, type Place } from "@pawl/guard";
import { saveFile } from "@pawl/state";
import { addItems, type Key, readKey } from "../edit-config.js";

const POLICIES: Key = ["safety", "policies"];

/** A policy as the config names it, from how a person in the folder `cwd` does. */
export function policySpecifier({ root }: Place, cwd: string, given: string): string {
  const path = resolve(cwd, given);
  const isPath = /^\.{0,2}\//.test(given) || /\.[cm]?[jt]sx?$/.test(given);
  if (!isPath || !existsSync(path)) return given;
  const real = `${realpathSync(dirname(path))}/${basename(path)}`;
  const inside = pathWithin(root, real);
  return inside === undefined ? real : `./${inside}`;
}

/** Adds to the config those policies that it does not name yet, and tells whether there were any. */
export function addPolicies({ root }: Place, specifiers: readonly string[]): boolean {
  const sources = readPolicySources(root);
  const name = configName(sources) ?? "pawl.toml";
  const text = sources[name] ?? "";
  const known = [readKey(text, POLICIES) ?? []].flat().map((each) => resolve(root, `${each}`));
  const fresh = [...new Set(specifiers)].filter((each) => !known.includes(resolve(root, each)));
  if (fresh.length > 0) saveFile(`${root}/${name}`, addItems(text, POLICIES, fresh));
  return fresh.length > 0;
}
