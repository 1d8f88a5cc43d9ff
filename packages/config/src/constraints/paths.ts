import type { Enforcement } from "@pawl/core";
import { patternProblem } from "../pattern-problem.js";
import { itemsOf, type Reading } from "./reading.js";

const QUALIFIER =
  /\b(except|unless|but|other than|apart from|if|when|while|only|during|for|from|outside)\b|[(:;]/i;
const INFRASTRUCTURE = /^infra(structure)?( configs?| files)?$/i;

/** Reads the list after "Never edit", or with `only` that after "Never delete". */
export function readPaths(list: string, only?: "delete"): Reading | undefined {
  if (QUALIFIER.test(list.replace(/`[^`]*`|\S*[/.]\S+|\S+\//g, ""))) return undefined;
  const items = itemsOf(list);
  // What is deleted may as well be a branch or a table, and those have plain names.
  const patternsOf = (item: string): string[] =>
    only && !/[/.*]/.test(item) ? [] : patternOf(item);
  const patterns = items.flatMap(patternsOf);
  const enforcements: Enforcement[] = [
    ...(patterns.length > 0 ? [{ kind: "paths", patterns, ...(only && { only }) } as const] : []),
    ...(items.some((item) => INFRASTRUCTURE.test(item))
      ? [{ kind: "infrastructure" } as const]
      : []),
  ];
  const advice = items.filter(
    (item) => patternsOf(item).length === 0 && !INFRASTRUCTURE.test(item),
  );
  return enforcements.length === 0 ? undefined : { enforcements, advice };
}

function patternOf(item: string): string[] {
  const bare = item.replace(/^(?:any(?:thing| file)|files) (?:in|under) /i, "");
  // Without backticks, `CI/CD` and `Node.js` are words, so a path must look like nothing else.
  const [, quoted, unquoted] =
    /^`([^`]+)`$|^(\.\w\S*|\S*\*\S*|\S+\/|\S+\/\S*\.\w+|[a-z][\w.-]*\.[a-z]+)$/.exec(bare) ?? [];
  const path = quoted ?? unquoted;
  if (path === undefined || path.startsWith("!")) return [];
  // As in .gitignore, a name with no slash before its end matches at any depth.
  const pattern = /\/./.test(path) ? path.replace(/^\//, "") : `**/${path}`;
  return patternProblem(pattern) === undefined ? [pattern] : [];
}
