import { readFileSync } from "node:fs";
import { matchesBranch, withDefaultBranches } from "@pawl/core";
import { defaultBranchNames, type RemoteDefault } from "@pawl/git";
import type { Host } from "../host.js";
import type { OpenCall } from "../records/open-calls.js";
import { sessionVariables } from "../records/session-variables.js";

/** A line for the pre-push check: a key, and a value or a pattern of `sh`. */
export type Term = readonly [key: string, value: string];

/** Which branches are closed to an agent. */
export function branchTerms(names: readonly string[], remotes: readonly RemoteDefault[]): Term[] {
  const defaults = defaultBranchNames(remotes);
  const isLeftOpen = (name: string): boolean =>
    !matchesBranch(withDefaultBranches(names, [name]), name);
  return [
    ...withDefaultBranches(names, defaults).map(
      (name): Term => (name[0] === "!" ? ["except", glob(name.slice(1))] : ["forbid", glob(name)]),
    ),
    ...defaults.map((name): Term => ["default", name]),
    // The check asks any other remote, as a push is about to connect to it anyway.
    ["guards-default", names.length > 0 ? "yes" : "no"],
    ...["main", "master"].filter(isLeftOpen).map((name): Term => ["except", name]),
    ...remotes
      .filter(({ source }) => source !== "guess")
      .map(({ remote }): Term => ["knows-default", remote]),
  ];
}

/** How to know a process that a call has started, and what a person has allowed it. */
export function callTerms(
  { client, session, detaches, openedAt, consents }: OpenCall,
  host: Host,
): Term[] {
  return [
    clientTerm(client),
    ["session-in", sessionVariables(host)],
    ["session", session],
    ...(detaches && startOf(client) ? [["detached", `${sinceBoot(openedAt)}`] as const] : []),
    ...consents.flatMap((each): Term[] =>
      each.kind === "push" || each.kind === "force-push"
        ? [[`allow-${each.kind}`, glob(each.branch ?? "*")]]
        : [],
    ),
  ];
}

/** Names the process whose descendants are an agent's. */
export function clientTerm(client: OpenCall["client"]): Term {
  return ["client", `${client.pid}:${startOf(client)}`];
}

/** The text of a file of terms. */
export function formatTerms(terms: readonly Term[]): string {
  return terms.map(([key, value]) => `${key} ${value.replaceAll("\n", " ")}\n`).join("");
}

/** In a branch's pattern, only `*` and `?` are special. */
function glob(pattern: string): string {
  return pattern.replaceAll("\\", "\\\\").replaceAll("[", "\\[");
}

/** The check reads start times only from /proc, which gives them as numbers. */
function startOf({ started = "" }: OpenCall["client"]): string {
  return Number.isNaN(Number(started)) ? "" : started;
}

/** A time as Linux gives the start of a process, rounded down. */
function sinceBoot(time: number): number {
  const uptime = Number.parseFloat(readFileSync("/proc/uptime", "utf8"));
  return Math.max(1, Math.floor(uptime * 100 - (Date.now() - time) / 10) - 1);
}
