import { cappedTokens } from "@pawl/core";
import { recordAttempt } from "@pawl/guard";
import { findWrittenSince, hasSealed } from "@pawl/oracle";
import { cleanText } from "@pawl/sandbox";
import { quote, shorten } from "@pawl/text";
import { describeOutcome } from "../agents/call.js";
import { readAnchors, type VisibleCommit } from "../prompt/anchors.js";
import { buildPrompt } from "../prompt/prompt.js";
import { countTick, Halt, type TickFacts } from "../rules/stops.js";
import { readSkills } from "../skills/skill-files.js";
import { readIgnored } from "../workspace/read-work.js";
import { waitingRequests } from "./approvals.js";
import { callAgent } from "./call-agent.js";
import { checkWork, type Findings } from "./check-work.js";
import { skillsFolder } from "./options.js";
import { planFeedback, readPlan } from "./plan-progress.js";
import { type GuardedWorkspace, oneLine, type Run, save } from "./run.js";
import { describeFindings, type Taken, takeWork } from "./take-work.js";

const UNCHECKED: Findings = { green: false, feedback: [] };

/** One tick: a fresh prompt, the agent, the policies, a commit, and the checks. */
export async function tick(run: Run, guarded: GuardedWorkspace): Promise<TickFacts> {
  const { state } = run;
  const turn = await callAgent(run, guarded, promptFor(run));
  state.words = closingWords(run, turn.words);
  const { changed, heldBack } = await takeWork(
    run,
    guarded.workspace,
    `tick ${state.tick} on ${state.branch}`,
  );
  if (turn.outcome.kind === "refused")
    throw new Halt("agent_error", `The agent ${oneLine(run, describeOutcome(turn.outcome))}`);

  const plan = readPlan(run, state.tip);
  const isPartial = (plan?.open ?? 0) > 0 || heldBack.length > 0;
  const found = turn.gaveUp === undefined ? await checkWork(run, isPartial, turn.words) : UNCHECKED;
  if (heldBack.length > 0)
    run.emit({ type: "notice", text: `Kept off the branch: ${describeFindings(run, heldBack)}.` });
  state.feedback = [
    ...turn.feedback,
    ...(heldBack.length === 0
      ? []
      : [
          `These changes cannot be committed: ${describeFindings(run, heldBack)}. Undo them if the goal can do without them. Otherwise go on with other work.`,
        ]),
    ...planFeedback(plan),
    ...found.feedback,
    ...(found.green ? [] : [...ignoredFeedback(guarded), ...dependencyFeedback(guarded)]),
  ];

  const facts: TickFacts = {
    ...found,
    changed,
    plan: plan && { open: plan.open, finished: found.green ? plan.total - plan.open : 0 },
    gaveUp: turn.gaveUp,
    waiting: waitingRequests(run).length,
  };
  state.tally = countTick(state.tally, facts);
  save(run);
  recordAttempt(run.place.journal, {
    item: state.branch,
    session: state.id,
    action: `tick ${state.tick} (${state.tip.slice(0, 8)})`,
    outcome: found.feedback.length === 0 && found.green ? "success" : changed ? "failure" : "noop",
    error: found.failure,
    tokensUsed: turn.tokens && cappedTokens(turn.tokens),
  });
  return facts;
}

/** Checks the branch with no call to the agent, as when a person has approved all that was missing. */
export async function recheck(run: Run, { heldBack }: Taken): Promise<TickFacts> {
  const plan = readPlan(run, run.state.tip);
  const found = await checkWork(run, (plan?.open ?? 0) > 0 || heldBack.length > 0);
  run.state.feedback = [...planFeedback(plan), ...found.feedback];
  return { ...found, changed: false, waiting: waitingRequests(run).length };
}

/** The prompt for the next tick. */
export function promptFor(
  run: Pick<Run, "place" | "config" | "bare" | "steering"> & {
    options: Pick<Run["options"], "gates">;
    oracle: Pick<VisibleCommit, "isHeldOut">;
    state: Pick<Run["state"], "tip" | "feedback">;
  },
): string {
  const { place, config, bare, oracle, state } = run;
  const names = new Set([
    ...config.prompt.anchors,
    ...(config.plan.file === undefined ? [] : [config.plan.file]),
  ]);
  const folder = skillsFolder(place, config);
  return buildPrompt({
    config,
    anchors: readAnchors({ bare, commit: state.tip, isHeldOut: oracle.isHeldOut }, [...names]),
    skills: folder === undefined ? "" : readSkills(folder, place.host.env),
    feedback: state.feedback,
    alsoProtected: run.steering,
    gates: run.options.gates,
    hasHeldOut:
      (config.gate.acceptance ?? config.gate.regression) !== undefined || hasSealed(place),
  });
}

function closingWords({ place }: Run, words: string): string | undefined {
  const text = place
    .redactor()(cleanText(words.slice(0, 20_000), place.host.env))
    .trim();
  return shorten(text, 2000) || undefined;
}

function ignoredFeedback({ workspace }: GuardedWorkspace): string[] {
  const paths = readIgnored(workspace).slice(0, 10).map(quote);
  return paths.length === 0
    ? []
    : [`Git ignores these, so the gates do not see them: ${paths.join(", ")}.`];
}

function dependencyFeedback({ workspace: { root, extras }, openedAt }: GuardedWorkspace): string[] {
  const roots = Object.fromEntries(extras.map((path) => [path, `${root}/${path}`]));
  const paths = findWrittenSince(roots, openedAt).filter((path) => !extras.includes(path));
  // An install writes more than that.
  return paths.length === 0 || paths.length > 10
    ? []
    : [
        `The gates have their own copy of the dependencies, so they do not see your changes to ${paths.map(quote).join(", ")}. Undo those or reinstall, and fix the project's own source.`,
      ];
}
