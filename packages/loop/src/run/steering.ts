import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Config } from "@pawl/config";
import { escapePattern, pathWithin } from "@pawl/core";
import { wordsOf } from "../workspace/launch.js";
import { type LoopOptions, skillsFolder } from "./options.js";

const INTERPRETER = /^(node|tsx|python[\d.]*|ruby|perl|(ba|z)?sh)$/;
// Flags such as the `-u` of `python3 -u review.py`. The few others name code to check, not to run.
const RUN_FLAG = /^-(?!(-check|-test|[cn])$)/;

/** The files that tell the agent what to do or judge what it did, which it must not rewrite. */
export function steeringPatterns(
  { place, reviewer, configFile }: LoopOptions,
  config: Config,
): string[] {
  const { prompt, review, skills } = config;
  const reviewCommand = reviewer?.kind === "command" ? reviewer.command : undefined;
  const named = [
    ...prompt.anchors.filter((anchor) => basename(anchor) === "PROMPT.md"),
    ...review.criteria,
    ...[reviewCommand, skills.gate, skills.distiller].flatMap((each) =>
      scriptsOf(place.root, each),
    ),
    configFile,
    skillsFolder(place, config),
  ];
  const inside = named.flatMap(
    (path) => (path && pathWithin(place.root, resolve(place.root, path))) || [],
  );
  return [...new Set(inside)].map(escapePattern);
}

/** The scripts that a command runs. Its other operands, as in `grep TODO src/a.js`, are the work itself. */
function scriptsOf(root: string, command: string | undefined): string[] {
  const words = wordsOf(command);
  return words.filter((word, index) => {
    if (!existsSync(resolve(root, word))) return false;
    const program = words.slice(0, index).findLast((each) => !RUN_FLAG.test(each)) ?? "";
    if (INTERPRETER.test(basename(program))) return true;
    const stats = statSync(resolve(root, word));
    return stats.isFile() && (/\.(ba)?sh$/.test(word) || (stats.mode & 0o100) !== 0);
  });
}
