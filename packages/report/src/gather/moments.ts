import { describeSubject, type Subject } from "@pawl/core";
import type { Entry } from "@pawl/journal";
import { counted, quote } from "@pawl/text";
import type { Moment, Tone } from "../model.js";
import { joinSome, sentence } from "../words.js";
import { listOf, type Sources, textOf } from "./sources.js";

type Told = Omit<Moment, "at">;
type Teller = (entry: Entry, sources: Sources) => Told | undefined;

/** What the timeline says of a journal entry, if it is worth a line. */
export function momentOf(entry: Entry, sources: Sources): Moment | undefined {
  const told = TELLERS.get(entry.type)?.(entry, sources);
  return told && { at: entry.at, ...told };
}

const TELLERS: ReadonlyMap<string, Teller> = new Map(
  Object.entries<Teller>({
    call,
    repair,
    // A run copies each denied call into the journal, so only its repairs are news.
    intervention: ({ kind, paths }) =>
      kind === "repaired" ? say("undone", "warn", `Put back ${names(paths)}`) : undefined,
    "refused-command": ({ command }) => ({
      ...say("denied", "bad", "The agent ran a command that is not for it"),
      code: `pawl ${textOf(command)}`,
    }),
    "settings-refused": ({ path, because }) =>
      say("denied", "bad", `A change to ${quote(textOf(path))}: ${textOf(because)}`),
    request: ({ request, subjects, attended }) =>
      attended
        ? undefined
        : say(
            "asked",
            "warn",
            `Request ${textOf(request)}: ${names((subjects as Subject[]).map(describeSubject))}`,
          ),
    approval: ({ subjects, by }) =>
      say(
        "approved",
        "good",
        `${names((subjects as Subject[]).map(describeSubject))}, by ${by === "cli" ? quote("pawl approve") : textOf(by)}`,
      ),
    declined: ({ subjects }) =>
      say("declined", "plain", names((subjects as Subject[]).map(describeSubject))),
    amend: ({ by, changes }) =>
      by === "person"
        ? say("frozen", "plain", `Your change to ${names(pathsIn(changes))}`)
        : undefined,
    "between-turns": ({ reason }) => say("changed", "warn", textOf(reason)),
    consent: ({ subjects }) =>
      say(
        "allowed",
        "plain",
        `With your consent: ${names((subjects as Subject[]).map(describeSubject))}`,
      ),
    restore: ({ setAside }) => say("restored", "plain", `Brought back ${textOf(setAside)}`),
    stop: ({ outcome, reason }) =>
      outcome === "held" ? say("held", "warn", `Sent back to work: ${textOf(reason)}`) : undefined,
    unfinished: ({ reason }) => say("unfinished", "bad", textOf(reason)),
    error: ({ problem }) => say("error", "bad", `The guard failed: ${textOf(problem)}`),
    receipt,
    freeze: ({ files }) =>
      say("frozen", "plain", `The policy and ${counted(Number(files), "file")}`),
    adopt: ({ paths }) =>
      listOf(paths).length > 0
        ? say("adopted", "plain", `From upstream: ${names(paths)}`)
        : undefined,
    seal: ({ files }) => say("sealed", "plain", counted(Number(files), "held-out file")),
    unseal: ({ files }) => say("unsealed", "plain", counted(Number(files), "held-out file")),
    uninstall: () => say("removed", "warn", "Pawl was uninstalled"),
    pause: ({ reason }) => say("paused", "warn", textOf(reason)),
    resume: () => say("resumed", "plain", "The pause was lifted"),
    incident: ({ commit, reason }) =>
      say("incident", "bad", `Commit ${quote(textOf(commit).slice(0, 8))}: ${textOf(reason)}`),
    "budget-raise": ({ tokens, runs }) =>
      say(
        "raised",
        "plain",
        `The budget, by ${textOf(tokens)} tokens and ${counted(Number(runs), "run")}`,
      ),
    "patch-applied": ({ patch, files }) =>
      say("applied", "plain", `Patch ${textOf(patch)}, to ${counted(Number(files), "file")}`),
    "run-start": ({ resumed, goal }) => say(resumed ? "resumed" : "started", "plain", textOf(goal)),
    "run-end": ({ reason, detail }) =>
      say(
        reason === "done" ? "done" : "stopped",
        reason === "done" ? "good" : "bad",
        textOf(detail),
      ),
    "agent-end": ({ outcome, role, problem }) =>
      problem === undefined && outcome !== "timed-out"
        ? undefined
        : say("cut short", "warn", `The ${textOf(role)}: ${textOf(problem ?? "it timed out")}`),
    "gate-end": gate,
    "review-end": ({ verdict, reason }) =>
      say(
        "review",
        verdict === "approved" ? "good" : "bad",
        `${textOf(verdict)}: ${textOf(reason)}`,
      ),
    commit: ({ commit, paths }) =>
      say(
        "commit",
        "plain",
        `${quote(textOf(commit).slice(0, 8))} changes ${counted(listOf(paths).length, "file")}`,
      ),
    published: ({ branch, pushed, problem }) =>
      problem === undefined
        ? say(
            "published",
            "good",
            `${quote(textOf(branch))} was ${pushed ? "pushed" : "not pushed"}`,
          )
        : say("unsent", "bad", `Publishing failed: ${textOf(problem)}`),
    wait: ({ problem }) => say("waited", "warn", textOf(problem)),
    notice: ({ text }) => say("note", "plain", textOf(text)),
  }),
);

function call(entry: Entry, { withheld }: Sources): Told | undefined {
  const { outcome, rule, because, attempt } = entry;
  if (outcome !== "deny" && outcome !== "ask") return undefined;
  const isHidden = withheld && rule === "holdout";
  const why = isHidden ? "A call reached for held-out tests." : sentence(textOf(because));
  return {
    label: outcome === "deny" ? "denied" : "asked",
    tone: outcome === "deny" ? "bad" : "warn",
    code: isHidden ? undefined : textOf(attempt),
    text: `${why} Rule: ${quote(textOf(rule))}.`,
  };
}

function repair({ changes, setAside, folder }: Entry, { place }: Sources): Told {
  const paths = pathsIn(changes);
  const isHere = textOf(folder).startsWith(`${place.dir}/`);
  return {
    ...say("undone", "warn", `Put back ${names(paths)}${isHere ? "" : ", in another worktree"}`),
    choice: { label: "Keep the change", command: `pawl restore ${textOf(setAside)}` },
  };
}

function pathsIn(changes: unknown): unknown[] {
  return listOf(changes).map((change) => (change as { path?: unknown } | null)?.path);
}

function receipt({ receipt: id, done, outcome, session }: Entry): Told | undefined {
  if (outcome === "amendment")
    return say("amendment", "warn", "The work changes what the frozen tests expect");
  if (outcome === "nothing-broke")
    return say("unproved", "plain", `Nothing broke, by receipt ${quote(textOf(id).slice(0, 8))}`);
  if (done) return say("proved", "good", `Receipt ${quote(textOf(id).slice(0, 8))} was written`);
  // A run says which gate failed, and so does a Stop.
  return session ? undefined : say("gate red", "bad", "The gates did not pass");
}

function gate({ gate: name, passed, problems }: Entry): Told {
  const why = listOf(problems)
    .map((problem) => textOf(problem).replace(/^failed: (.+)/, (_, tests) => quote(tests)))
    .join("; ");
  return passed
    ? say("gate green", "good", `The ${textOf(name)} gate passed`)
    : say("gate red", "bad", `The ${textOf(name)} gate failed: ${why}`);
}

function say(label: string, tone: Tone, clause: string): Told {
  return { label, tone, text: sentence(clause) };
}

function names(list: unknown): string {
  return joinSome(listOf(list).map((each) => quote(textOf(each))));
}
