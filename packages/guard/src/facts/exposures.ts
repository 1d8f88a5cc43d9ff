import { dirname } from "node:path";
import {
  type Effect,
  type Exposure,
  effectOf,
  secretFileKind,
  type Target,
  type ToolCall,
} from "@pawl/core";
import { findRepository, queryGit } from "@pawl/git";
import { shellWord } from "@pawl/text";
import { realPath } from "../project/disk.js";
import { homeOf } from "../project/place.js";
import { classifyCommandLine } from "./command-line.js";
import type { Surroundings } from "./surroundings.js";

/** Adds the secrets that a tool's reads expose, and drops the files that are committed as they are. */
export function settleExposures(
  call: ToolCall,
  effect: Effect,
  surroundings: Surroundings,
): Effect {
  const found = effect.exposures ?? exposuresOfReads(call, effect, surroundings);
  const exposures = found.filter(
    ({ kind, name }) =>
      kind !== "file" ||
      !name.startsWith("/") ||
      surroundings.isSecretFile?.(name) === true ||
      !isCommitted(realPath(name), homeOf(surroundings.env)),
  );
  return effectOf({ ...effect, exposures });
}

/** A tool that reads or searches is judged as the command that does the same. */
function exposuresOfReads(
  { cwd, tool }: ToolCall,
  { reads, operations }: Effect,
  surroundings: Surroundings,
): Exposure[] {
  const command = reads.map((target) => commandFor(target).map(shellWord).join(" ")).join("\n");
  const { exposures = [] } = classifyCommandLine(
    { kind: "shell", tool, cwd, command },
    { ...surroundings, specs: undefined },
  );
  const sends = operations.some((each) => each.type === "connector" && each.action !== "browse");
  return exposures.map((exposure) => (sends ? { ...exposure, to: "network" } : exposure));
}

function commandFor({ path, namesOnly, search, filter }: Target): string[] {
  if (namesOnly || search?.shows === "name" || !path.startsWith("/")) return [];
  if (search === undefined) return ["cat", path];
  const globs = [...(filter?.include ?? []), ...(filter?.exclude ?? []).map((glob) => `!${glob}`)];
  return [
    ...["rg", "--hidden", "-e", search.pattern, path],
    ...(search.ignoreCase ? ["-i"] : []),
    ...(search.shows === "context" ? ["-C1"] : []),
    ...globs.flatMap((glob) => ["-g", glob]),
  ];
}

/**
 * Whoever can clone a repository has its files. A change since the last commit may be a real key
 * in place of a sample, and a repository of dotfiles in the home folder is private.
 */
function isCommitted(path: string, home: string): boolean {
  const root = findRepository(dirname(path))?.root;
  if (root === undefined || root === realPath(home)) return false;
  const ask = (...args: string[]): string | undefined =>
    queryGit(["--literal-pathspecs", ...args, "--", path], root);
  // An env file that git is told to ignore got there by mistake, or by force.
  const isIgnored = (): boolean =>
    queryGit(["check-ignore", "--no-index", "--", path], root) !== undefined;
  if (secretFileKind(path) === "env" && isIgnored()) return false;
  return Boolean(ask("ls-tree", "HEAD")) && ask("diff", "--quiet", "--no-ext-diff", "HEAD") === "";
}
