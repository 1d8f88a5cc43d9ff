import { readdirSync } from "node:fs";
import { isGuardedGitKey } from "@pawl/core";
import { isOwnInclude, parseGitConfig, queryGit } from "@pawl/git";
import { statOf } from "../project/disk.js";
import type { Place } from "../project/place.js";

/** Whether a change to a git config file leaves every guarded key as it was. */
export function keepsGuardedKeys(place: Place, before = "", after = ""): boolean {
  const [old, now] = [valuesByKey(before), valuesByKey(after)];
  return changedKeys(old, now).every((key) => {
    if (!isGuardedGitKey(key)) return true;
    // Another call may open during this one, and Pawl then includes its own file.
    if (now.get(key)?.every((value) => isOwnInclude({ key, value }))) return true;
    // `npm install` sets Husky up this way. It adds hooks, provided there were none to displace.
    const isHusky = key === "core.hookspath" && /^\.husky(\/_)?$/.test(`${now.get(key)}`);
    return isHusky && !old.has(key) && !hasHooks(place);
  });
}

/** After a config file was put back, sets again the keys that its change was free to set. */
export function reapplyFreeKeys({ root }: Place, file: string, before = "", after = ""): void {
  const [old, now] = [valuesByKey(before), valuesByKey(after)];
  for (const key of changedKeys(old, now).filter((each) => !isGuardedGitKey(each))) {
    queryGit(["config", "--file", file, "--unset-all", "--", key], root);
    for (const value of now.get(key) ?? []) {
      queryGit(["config", "--file", file, "--add", "--", key, value], root);
    }
  }
}

type Values = ReadonlyMap<string, readonly string[]>;

function valuesByKey(text: string): Values {
  const values = new Map<string, string[]>();
  for (const { key, value } of parseGitConfig(text)) {
    values.set(key, [...(values.get(key) ?? []), value]);
  }
  return values;
}

function changedKeys(old: Values, now: Values): string[] {
  const keys = new Set([...old.keys(), ...now.keys()]);
  return [...keys].filter((key) => JSON.stringify(old.get(key)) !== JSON.stringify(now.get(key)));
}

function hasHooks({ repo }: Place): boolean {
  const folder = `${repo.commonDir}/hooks`;
  return (
    statOf(folder) !== undefined && readdirSync(folder).some((name) => !name.endsWith(".sample"))
  );
}
