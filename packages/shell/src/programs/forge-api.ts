import type { BranchRef, ConnectorAction } from "@pawl/core";
import type { ProgramUse } from "../spec/call.js";
import { isKnown, known, withStars } from "../unknown.js";

const REST_ACTIONS: readonly (readonly [RegExp, ConnectorAction])[] = [
  [/\/labels(?:\/[^/]+)?$/, "label"],
  [/\/(?:comments|notes|discussions|reactions|replies|reviews)(?:\/[^/]+)?$/, "comment"],
  [/\/(?:pulls|merge_requests)(?:\/[^/]+(?:\/requested_reviewers)?)?$/, "pull-request"],
];

const MUTATIONS: readonly (readonly [RegExp, ConnectorAction])[] = [
  [/^delete/, "delete"],
  [/Labelable$/, "label"],
  [/Comment$|Review(?:Thread(?:Reply)?)?$|Reaction$/, "comment"],
  [/^(?:create|update)PullRequest$|ReadyForReview$|ToDraft$|^requestReviews$/, "pull-request"],
  [/^(?:close|reopen)(?:Issue|PullRequest)$/, "status"],
];

export function usesForge(call: ProgramUse, action: ConnectorAction, name: string): void {
  const service = call.program === "glab" ? "other" : "github";
  call.operation({
    type: "connector",
    service,
    server: call.program,
    action,
    name: withStars(name),
  });
}

/** A request to GitHub's or GitLab's API. `body` holds its fields as JSON or as `key=value` lines. */
export function forgeRequest(call: ProgramUse, verb: string, endpoint: string, body: string): void {
  const method = verb.toUpperCase();
  const path = `/${endpoint
    .replace(/[?#].*/s, "")
    .replace(/^(?:https?:\/\/[^/]*)?\/*/, "")
    .replace(/\/$/, "")}`;
  if (method === "GET" || method === "HEAD") return;
  if (path.endsWith("/graphql")) graphql(call, body);
  else if (!changesCode(call, method, path, body))
    usesForge(call, restAction(method, path, body), `api ${method} ${path}`);
}

function restAction(method: string, path: string, body: string): ConnectorAction {
  if (!isKnown(method) || !isKnown(path.slice(-1))) return "unknown";
  const action = REST_ACTIONS.find(([pattern]) => pattern.test(path))?.[1];
  if (action === "label")
    return /\/issues\//.test(path) ? action : method === "DELETE" ? "delete" : "write";
  if (method === "DELETE") return "delete";
  if (/^APPROVE$/i.test(field(body, "event") ?? "")) return "write";
  return action ?? (/\/issues\/[^/]+$/.test(path) && field(body, "state") ? "status" : "write");
}

/** The endpoints that merge, or that move a branch as a push would. */
function changesCode(call: ProgramUse, method: string, path: string, body: string): boolean {
  const merged = /\/(?:pulls|merge_requests)\/([^/]+)\/merge$/.exec(path);
  const ref = /\/git\/refs\/heads\/(.+)$/.exec(path)?.[1];
  const file = /\/repos\/[^/]+\/[^/]+\/contents\/(.+)$/.exec(path)?.[1];
  const deletes = method === "DELETE";
  if (merged) call.operation({ type: "merge-pull-request", number: known(merged[1]) });
  else if (path.endsWith("/merges"))
    call.operation({
      type: "merge",
      branch: branchOf(field(body, "base")),
      source: known(field(body, "head")),
    });
  else if (ref !== undefined) {
    const force = field(body, "force") === "true" ? "always" : undefined;
    call.operation({ type: "push", branch: branchOf(ref), force, deletes: deletes || undefined });
  } else if (file !== undefined) {
    call.operation({ type: "remote-file", path: withStars(file), deletes });
    call.operation({ type: "commit", branch: branchOf(field(body, "branch")) });
  }
  // All but a merge are also writes for the connector's scope to judge.
  return merged !== null;
}

function graphql(call: ProgramUse, body: string): void {
  // Strings are data: a comment may well mention a mutation.
  const source = field(body, "query");
  const query = source?.replace(/"""[\s\S]*?"""|"(?:\\.|[^"\\])*"?|#.*/g, '""') ?? "";
  if (source === undefined || !isKnown(query.trimStart().charAt(0)))
    usesForge(call, "unknown", "api graphql");
  else if (!isKnown(query)) call.opaque("dynamic-argument");
  const start = query.search(/\bmutation\b/);
  if (start === -1) return;
  const names = topFields(query.slice(start));
  if (names.length === 0) usesForge(call, "unknown", "api graphql");
  for (const name of names) {
    if (
      /^(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeRequestAccept)$/.test(
        name,
      )
    ) {
      call.operation({ type: "merge-pull-request" });
      continue;
    }
    const action = /\bAPPROVE\b/.test(body)
      ? "write"
      : MUTATIONS.find(([pattern]) => pattern.test(name))?.[1];
    usesForge(call, action ?? "write", `api graphql ${name}`);
  }
}

/** The fields that take arguments, one level down: those are the mutations. */
function topFields(mutation: string): string[] {
  const names: string[] = [];
  let depth = 0;
  for (const [token, name] of mutation.matchAll(/\b(\w+)\s{0,99}\(|[{}]/g)) {
    if (name === undefined) depth += token === "{" ? 1 : -1;
    else if (depth === 1 || /^(?:merge|enable)PullRequest/.test(name)) names.push(name);
  }
  return names;
}

/** Fields given one by one are parted by NUL, since a query has lines of its own. */
function field(body: string, name: string): string | undefined {
  const pair = body.split("\0").find((each) => each.startsWith(`${name}=`));
  if (pair !== undefined) return pair.slice(name.length + 1);
  try {
    const value: unknown = JSON.parse(body)[name];
    return value === undefined ? undefined : String(value);
  } catch {
    return undefined;
  }
}

function branchOf(name: string | undefined): BranchRef {
  return name !== undefined && isKnown(name) ? { kind: "named", name } : { kind: "unknown" };
}
