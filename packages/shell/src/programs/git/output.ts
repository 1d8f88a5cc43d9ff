import type { ProgramUse } from "../../spec/call.js";
import { fromLines } from "../../stream.js";
import { UNKNOWN } from "../../unknown.js";
import { rememberMembers } from "../archive-members.js";
import { namesQuery } from "./changes.js";
import { ask, askNames } from "./repository.js";

// Git is asked what a command would print only when a later command of the line acts on it.

export function printNames(call: ProgramUse, query: readonly string[]): void {
  call.prints(() => {
    const names = askNames(call, query);
    return names === undefined ? UNKNOWN : fromLines(names, call.has("-z") ? "\0" : "\n");
  });
}

/** Prints git's own answer to a subcommand that only lists. */
export function printListing(call: ProgramUse): void {
  call.prints(() => ask(call, [call.name, ...call.args]) ?? UNKNOWN);
}

/** Prints a patch's headers, which is all that `git apply` and `patch` are judged by. */
export function printPatch(
  call: ProgramUse,
  command: readonly string[],
  revisions: readonly string[],
  paths: readonly string[],
): void {
  call.prints(() => {
    const query = namesQuery(command, revisions, paths);
    const headers = askNames(call, query)?.map((name) => `--- a/${name}\n+++ b/${name}`);
    return fromLines([...(headers ?? []), UNKNOWN]);
  });
}

export function rememberArchive(
  call: ProgramUse,
  revision: string,
  paths: readonly string[],
): void {
  const prefix = call.value("--prefix") ?? "";
  const query = ["ls-tree", "-rz", "--name-only", "--end-of-options", revision, ...paths];
  rememberMembers(call, call.value("-o") ?? "-", () =>
    askNames(call, query)?.map((name) => ({ name: prefix + name })),
  );
}
