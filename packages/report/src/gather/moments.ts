import { describeSubject, type Subject } from "@pawl/core";
import { counted, quote } from "@pawl/text";
import type { Moment, Tone } from "../model.js";
import { joinSome, sentence } from "../words.js";
import type { Recorded } from "./entries.js";
import type { Sources } from "./sources.js";

type Told = Omit<Moment, "at">;
type Kind = Recorded["type"];
type Teller<Type extends Kind> = (entry: Recorded<Type>, sources: Sources) => Told | undefined;

/** What the timeline says of a journal entry, if it is worth a line. */
export function momentOf(entry: Recorded, sources: Sources): Moment | undefined {
  // A later version of Pawl may have written a kind that this one does not know.
  if (!Object.hasOwn(TELLERS, entry.type)) return undefined;
  try {
    const told = tell(entry.type, entry, sources);
    return told && { at: entry.at, ...told };
  } catch (error) {
    return sources.failed(`An entry of the kind ${quote(entry.type)}`, error);
  }
}

function tell<Type extends Kind>(
  type: Type,
  entry: Recorded<Type>,
  sources: Sources,
): Told | undefined {
  return TELLERS[type]?.(entry, sources);
}

/** Every kind is here, so a new one does not compile until it has a line or is given none. */
const TELLERS: { readonly [Type in Kind]: Teller<Type> | undefined } = {
  call,
  repair,
  // A run copies each denied call into the journal, so only its repairs are news.
  intervention: (entry) =>
    entry.kind === "repaired" ? say("undone", "warn", `Put back ${names(entry.paths)}`) : undefined,
  "refused-command": ({ command }) => ({
    ...say("denied", "bad", "The agent ran a command that is not for it"),
    code: `pawl ${command}`,
  }),
  "unchecked-push": ({ reason }) => say("pushed", "bad", reason),
  "settings-refused": ({ path, because }) =>
    say("denied", "bad", `A change to ${quote(path)}: ${because}`),
  request: ({ request, subjects, attended }) =>
    attended ? undefined : say("asked", "warn", `Request ${request}: ${asked(subjects)}`),
  approval: ({ subjects, by }) =>
    say("approved", "good", `${asked(subjects)}, by ${by === "cli" ? quote("pawl approve") : by}`),
  declined: ({ subjects }) => say("declined", "plain", asked(subjects)),
  consent: ({ subjects }) => say("allowed", "plain", `With your consent: ${asked(subjects)}`),
  amend: ({ by, changes }) =>
    by === "person" ? say("frozen", "plain", `Your change to ${changed(changes)}`) : undefined,
  "between-turns": ({ reason }) => say("changed", "warn", reason),
  "work-lost": ({ paths, setAside }) => ({
    ...say("lost", "bad", `Uncommitted work is gone from ${names(paths)}`),
    choice: { label: "Bring it back", command: `pawl restore ${setAside}` },
  }),
  restore: ({ setAside }) => say("restored", "plain", `Brought back ${setAside}`),
  stop: ({ outcome, reason = "" }) =>
    outcome === "held" ? say("held", "warn", `Sent back to work: ${reason}`) : undefined,
  unfinished: ({ reason }) => say("unfinished", "bad", reason),
  error: ({ problem }) => say("error", "bad", `The guard failed: ${problem}`),
  receipt,
  freeze: ({ files }) => say("frozen", "plain", `The policy and ${counted(files, "file")}`),
  adopt: ({ paths }) =>
    paths.length > 0 ? say("adopted", "plain", `From upstream: ${names(paths)}`) : undefined,
  seal: ({ files }) => say("sealed", "plain", counted(files, "held-out file")),
  unseal: ({ files }) => say("unsealed", "plain", counted(files, "held-out file")),
  uninstall: () => say("removed", "warn", "Pawl was uninstalled"),
  pause: ({ reason }) => say("paused", "warn", reason),
  resume: () => say("resumed", "plain", "The pause was lifted"),
  incident: ({ commit, reason }) => say("incident", "bad", `Commit ${shortId(commit)}: ${reason}`),
  "budget-raise": ({ tokens, runs }) =>
    say("raised", "plain", `The budget, by ${tokens} tokens and ${counted(runs, "run")}`),
  "patch-applied": ({ patch, files }) =>
    say("applied", "plain", `Patch ${patch}, to ${counted(files, "file")}`),
  "run-start": ({ resumed, title, goal }) =>
    say(resumed ? "resumed" : "started", "plain", title ?? goal),
  "run-end": ({ reason, detail }) =>
    reason === "done" ? say("done", "good", detail) : say("stopped", "bad", detail),
  "agent-end": ({ outcome, role, problem }) =>
    problem === undefined && outcome !== "timed-out"
      ? undefined
      : say("cut short", "warn", `The ${role}: ${problem ?? "it timed out"}`),
  "gate-end": gate,
  "review-end": ({ verdict, reason }) =>
    say("review", verdict === "approved" ? "good" : "bad", `${verdict}: ${reason}`),
  commit: ({ commit, paths }) =>
    say("commit", "plain", `${shortId(commit)} changes ${counted(paths.length, "file")}`),
  published: ({ branch, pushed, problem }) =>
    problem === undefined
      ? say("published", "good", `${quote(branch)} was ${pushed ? "pushed" : "not pushed"}`)
      : say("unsent", "bad", `Publishing failed: ${problem}`),
  wait: ({ problem }) => say("waited", "warn", problem),
  notice: ({ text }) => say("note", "plain", text),

  // These show among the gaps.
  gap: undefined,
  "damaged-state": undefined,
  // These are counted, or only mark where something starts or ends.
  attempt: undefined,
  patch: undefined,
  "session-start": undefined,
  "session-end": undefined,
  "session-activity": undefined,
  "session-saved": undefined,
  "session-usage": undefined,
  "session-budget": undefined,
  "tick-start": undefined,
  "tick-end": undefined,
  "agent-start": undefined,
  "gate-start": undefined,
  "review-start": undefined,
};

function call(entry: Recorded<"call">, { withheld }: Sources): Told | undefined {
  const { outcome, rule = "", because = "", attempt } = entry;
  if (outcome !== "deny" && outcome !== "ask") return undefined;
  const isHidden = withheld && rule === "holdout";
  const why = isHidden ? "A call reached for held-out tests." : sentence(because);
  return {
    label: outcome === "deny" ? "denied" : "asked",
    tone: outcome === "deny" ? "bad" : "warn",
    code: isHidden ? undefined : attempt,
    text: `${why} Rule: ${quote(rule)}.`,
  };
}

function repair(
  { changes, setAside, folder, sessions }: Recorded<"repair">,
  { place }: Sources,
): Told {
  const where = folder.startsWith(`${place.dir}/`) ? "" : ", in another worktree";
  const whose = sessions ? `, which any of ${sessions.length} sessions may have changed` : "";
  return {
    ...say("undone", "warn", `Put back ${changed(changes)}${where}${whose}`),
    choice: { label: "Keep the change", command: `pawl restore ${setAside}` },
  };
}

function receipt({ receipt: id, done, outcome, session }: Recorded<"receipt">): Told | undefined {
  if (outcome === "amendment")
    return say("amendment", "warn", "The work changes what the frozen tests expect");
  if (outcome === "suspect")
    return say(
      "test-gaming",
      "warn",
      "The work has code that looks written to get past the checks",
    );
  if (outcome === "nothing-broke")
    return say("unproved", "plain", `Nothing broke, by receipt ${shortId(id)}`);
  if (done) return say("proved", "good", `Receipt ${shortId(id)} was written`);
  // A run says which gate failed, and so does a Stop.
  return session ? undefined : say("gate red", "bad", "The gates did not pass");
}

function gate({ gate: name, passed, problems }: Recorded<"gate-end">): Told {
  const why = problems
    .map((problem) => problem.replace(/^failed: (.+)/, (_, tests) => quote(tests)))
    .join("; ");
  return passed
    ? say("gate green", "good", `The ${name} gate passed`)
    : say("gate red", "bad", `The ${name} gate failed: ${why}`);
}

function say(label: string, tone: Tone, clause: string): Told {
  return { label, tone, text: sentence(clause) };
}

function names(list: readonly string[]): string {
  return joinSome(list.map(quote));
}

function asked(subjects: readonly Subject[]): string {
  return names(subjects.map(describeSubject));
}

function changed(changes: readonly { readonly path: string }[]): string {
  return names(changes.map(({ path }) => path));
}

function shortId(id: string): string {
  return quote(id.slice(0, 8));
}
