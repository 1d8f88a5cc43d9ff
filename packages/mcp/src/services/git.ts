import { absolutePath, type BranchRef, type EffectParts, type Operation } from "@pawl/core";
import { says, strings, type Tool, unknownEffect, values } from "../tool.js";
import { pathsOf } from "./files.js";

const CURRENT: BranchRef = { kind: "current" };
const DIRS = "repopath repositorypath directory cwd workingdir";

/** The effect of a tool that runs git on this machine, as the reference git server's do. */
export function gitEffect(tool: Tool): EffectParts | undefined {
  const local = tool.service === "other" && values(tool, "owner projectid").length === 0;
  const served = tool.serverWords.includes("git");
  if (!served && !(local && tool.words[0] === "git")) return undefined;
  const [given] = [...strings(tool, DIRS), ...strings(tool, "path")];
  const dir = (given && pathsOf(given, tool.call.cwd).at(-1)) || tool.call.cwd;
  const command = tool.words.filter((word) => word !== "git").join(" ");

  // Elsewhere to fetch is to read, but git's fetch moves refs.
  const looks = tool.intent === "read" && command !== "fetch";
  if (looks || command === "branch") return inspection(tool, dir, command);
  const change = changeOf(tool, dir, command);
  if (change === undefined) return unknownEffect(tool);
  if (!values(tool, "noverify skiphooks").includes(true)) return change;
  const skip: Operation = { type: "skip-hooks", dir, how: "noVerify" };
  return { ...change, operations: [...(change.operations ?? []), skip] };
}

function inspection(tool: Tool, dir: string, command: string): EffectParts {
  // `git_branch` lists, until it is given a branch to act on.
  if (command === "branch" && values(tool, "name branch branchname").length > 0) {
    return unknownEffect(tool);
  }
  const shown = strings(tool, "revision object").flatMap((name) => /:(.+)/s.exec(name)?.[1] ?? []);
  const files = [...shown, ...strings(tool, "file files filepath paths")];
  return { reads: files.map((file) => ({ path: absolutePath(file, dir) })) };
}

function changeOf(tool: Tool, dir: string, command: string): EffectParts | undefined {
  const state: Operation = { type: "git-state", dir, command };
  const [branch] = strings(tool, "branch branchname target");
  switch (command) {
    case "add":
    case "fetch":
    case "create branch":
      return { operations: [state] };
    case "reset":
      // With no mode or target it only empties the index.
      return values(tool, "mode hard target commit").length > 0
        ? undefined
        : { operations: [state] };
    case "commit":
      return { operations: [{ type: "commit", dir, branch: CURRENT }] };
    case "checkout":
      if (branch === undefined || values(tool, "paths files").length > 0) return undefined;
      return {
        operations: [state],
        writes: [{ path: dir, tree: true, revision: branch, fate: "kept" }],
      };
    case "merge":
      return {
        operations: [{ type: "merge", dir, branch: CURRENT, ...(branch && { source: branch }) }],
        unknowns: ["merged-files"],
      };
    default:
      return says(tool, "push") && !says(tool, "stash") ? pushOf(tool, dir, branch) : undefined;
  }
}

function pushOf(tool: Tool, dir: string, local: string | undefined): EffectParts {
  const [remote] = strings(tool, "remote");
  const [refspec = local] = strings(tool, "remotebranch refspec");
  const name = refspec?.replace(/^.*:|^\+/, "").replace(/^refs\/heads\//, "");
  const on = (names: string): boolean => values(tool, names).includes(true);
  const named: BranchRef = name && name !== "HEAD" ? { kind: "named", name } : CURRENT;
  const push: Operation = {
    type: "push",
    dir,
    branch: on("all mirror") ? { kind: "all" } : named,
    ...(remote && { remote }),
    ...(!name && { implicit: true }),
    ...(on("forcewithlease") && { force: "lease" }),
    ...((on("force") || refspec?.startsWith("+")) && { force: "always" }),
    ...((on("delete") || refspec?.startsWith(":")) && { deletes: true }),
  };
  return { operations: [push] };
}
