import { messageOf, type Refusal, type ToolCall } from "@pawl/core";
import { listWorktrees } from "@pawl/git";
import { describeChange, type SetAside } from "@pawl/oracle";
import { listSome, plain, quote, redact, shorten } from "@pawl/text";
import { type BoundValues, boundValues } from "./project/bound-values.js";
import type { Project } from "./project/project.js";

/** What the agent is told, and what the user is. */
export interface Report {
  readonly message: string;
  readonly notice: string;
}

/**
 * A call in one phrase: the command line, or the tool and what it acts on. What it would write to
 * an env file is left out, and its `effect` helps to tell what that is.
 */
export function describeCall(call: ToolCall): string {
  return describeWithout(call, boundValues(call));
}

/** `describeCall`, where the values that the call has for env files are known. */
export function describeWithout(call: ToolCall, bound: BoundValues | undefined): string {
  if (call.kind === "shell") return bound?.shown ?? call.command;
  if (call.kind === "mcp") {
    const input = bound?.shown ?? JSON.stringify(call.input);
    return `${call.server} ${call.name} ${input}`;
  }
  if (call.kind !== "file") return call.tool;
  const targets = [call.writes, call.deletes, call.reads].flatMap((each) => each ?? []);
  return [call.tool, ...new Set(targets.map(({ path }) => path))].join(" ");
}

/** Says what was stopped, why, what to do instead, and by which rule. */
export function formatDenial(refusal: Refusal, attempt: string, requestId?: string): string {
  return [`Blocked: ${quoteAttempt(attempt)}`, ...reason(refusal, requestId)].join("\n");
}

/** As `formatDenial`, for a change that a gate could judge only once it was made. */
export function formatUndone(
  project: Project,
  { id, changes }: SetAside,
  refusal: Refusal,
  requestId?: string,
): string {
  const files = listSome(changes.map(({ path }) => quote(path))).join(", ");
  const undone = `Undone: ${files}${inWorktree(project)} (saved as ${id}). The rest of the call's work stands.`;
  return [undone, ...reason(refusal, requestId)].join("\n");
}

/** As `formatDenial`, for a change that stands as the agent wants to stop. */
export function formatObjection(refusal: Refusal, requestId?: string): string {
  const opening = "Not done: a policy objects to what you have changed. Undo that part.";
  return [opening, ...reason(refusal, requestId)].join("\n");
}

/** The question that the client puts to a person. */
export function formatQuestion(refusal: Refusal): string {
  return ["Pawl asks for your consent.", ...reasons(refusal), `Rule: ${refusal.rule}`].join("\n");
}

/** The denial for a call that the guard could not judge. */
export function formatFailure(error: unknown, attempt?: string): string {
  return [
    `Blocked: ${attempt === undefined ? "a call that the guard could not read" : quoteAttempt(attempt)}`,
    `Why: the guard cannot work. ${redact(messageOf(error))}`,
    'Next: Show the user this message. `pawl doctor`, `pawl status` and `pawl give-up --reason "…"` still run.',
    "Rule: guard-error",
  ].join("\n");
}

/** Tells the agent, and the user, what Repair has put back. */
export function formatRepair(project: Project, { id, changes }: SetAside): Report {
  const { paths } = project;
  const named = changes.map((change) => {
    const file = paths.holdout.has(change.path) ? "a held-out file" : quote(change.path);
    return `${file} (${describeChange(change)})`;
  });
  const files = listSome([...new Set(named)]).join(", ");
  const ruleOf = (path: string): string => {
    if (paths.holdout.has(path)) return "holdout";
    if (path.startsWith("/") || paths.own.files.has(path)) return "self-protection";
    return paths.denylist.has(path) && !paths.frozen.includes(path) ? "denylist" : "protected-path";
  };
  const message = [
    `Undone: ${files}${inWorktree(project)}`,
    "Why: guarded files changed while your call ran, so they were put back. The rest of its work stands.",
    `Next: Work without changing them. If they must change, tell the user, who can keep the change (saved as ${id}).`,
    `Rule: ${[...new Set(changes.map(({ path }) => ruleOf(path)))].join(", ")}`,
  ].join("\n");
  return { message, notice: repairNotice(project, files, id) };
}

/** Says that the calls of several agents may have caused a repair. */
export function withDoubt({ message, notice }: Report): Report {
  const doubt = "Another agent had a call running too, and Pawl cannot tell whose change it was.";
  return {
    message: message.replace(/^Next: /m, `     ${doubt}\nNext: `),
    notice: `${notice} ${doubt}`,
  };
}

/** Several reports as one. */
export function joinReports(reports: readonly Report[]): Report {
  return {
    message: reports.map(({ message }) => message).join("\n"),
    notice: reports.map(({ notice }) => notice).join("\n"),
  };
}

/** Tells the user what was put back. The CLI cannot reach what is kept in another process's memory. */
function repairNotice(project: Project, files: string, id: string): string {
  const where = inWorktree(project);
  const way = project.inMemory
    ? `it is saved as ${id}`
    : `run \`pawl restore ${id}\`${where && " there"}`;
  return `Pawl put back ${files}${where}. If the change was yours, or you want it, ${way}.`;
}

/** Names the worktree, if the repository has several. */
export function inWorktree({ repo, root }: Project): string {
  return listWorktrees(repo).length > 1 ? ` in the worktree ${quote(root)}` : "";
}

function reason(refusal: Refusal, requestId: string | undefined): string[] {
  const approval = requestId && ` A person can allow it with \`pawl approve ${requestId}\`.`;
  return [
    ...reasons(refusal),
    `Next: ${line(refusal.next)}${approval ?? ""}`,
    `Rule: ${[...new Set(refusal.findings.map(({ rule }) => rule))].join(", ")}`,
  ];
}

function reasons({ findings }: Refusal): string[] {
  const all = listSome([...new Set(findings.map(({ because }) => because))]);
  return all.map((because, index) => `${index === 0 ? "Why:" : "    "} ${line(because)}.`);
}

function quoteAttempt(attempt: string): string {
  // Redact first: shortening can cut a secret so that it no longer matches.
  return quote(shorten(redact(attempt)));
}

/** Paths and branch names are the agent's own text, so they cannot be allowed to add lines. */
function line(text: string): string {
  return plain(redact(text), { maxLength: 600 });
}
