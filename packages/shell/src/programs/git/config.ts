import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { isKnown, withStars } from "../../unknown.js";
import { gitDir } from "./repository.js";

export const config: Program = {
  name: "config",
  options: `--global --system --local --worktree -f|--file= --blob= --get --get-all --get-regexp --get-urlmatch
    --get-color --get-colorbool -l|--list --add --replace-all --unset --unset-all --rename-section
    --remove-section -e|--edit --type= --bool --int --path --bool-or-int -z|--null --name-only --show-origin
    --show-scope --includes --default= --fixed-value --all --regexp --value= --append --comment=`,
  run,
};

const VERBS = /^(?:get|list|set|unset|edit|rename-section|remove-section)$/;

function run(call: ProgramUse): void {
  const keys = changedKeys(call);
  const file = call.value("-f");
  if (keys.includes("*")) call.opaque("runs-editor");
  if (file === undefined) for (const key of keys) changesConfig(call, key);
  else if (keys.length > 0) call.write(file);
  else call.read(file);
}

/** The keys that change, with `*` for any part that could be anything. */
function changedKeys(call: ProgramUse): string[] {
  const verb = VERBS.exec(call.operands[0] ?? "")?.[0];
  const words = call.operands.slice(verb === undefined ? 0 : 1);
  const does = (...actions: string[]): boolean =>
    actions.some((action) => verb === action || call.has(`--${action}`));
  if (does("get", "get-all", "get-regexp", "get-urlmatch", "get-color", "list")) return [];
  if (does("edit")) return ["*"];
  if (does("rename-section", "remove-section")) return words.map((name) => `${name}.*`);
  return words.length > 1 || does("set", "unset", "unset-all") ? words.slice(0, 1) : [];
}

export function changesConfig(call: ProgramUse, key: string): void {
  if (!isKnown(key)) call.opaque("dynamic-argument");
  call.operation({ type: "git-config", dir: gitDir(call), key: withStars(key).toLowerCase() });
}
