import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, messageOf, PawlError } from "@pawl/core";
import { cleanText, describeEnding, hasRun, throwAwayFolder } from "@pawl/sandbox";
import type { Agent, AgentResult } from "../agents/agent.js";
import { describeOutcome } from "../agents/call.js";
import type { Anchor } from "../prompt/prompt.js";
import { bareGit } from "../workspace/bare-repository.js";
import { type Launch, launchFor } from "../workspace/launch.js";
import { type Change, type CopySite, runOnCopy } from "../workspace/run-on-copy.js";
import { compareTrees } from "../workspace/trees.js";
import { judgePrompt, parseVerdict, type Review, type Submission } from "./judge-prompt.js";

/** Who reviews the work. */
export type Reviewer =
  | { readonly kind: "judge"; readonly agent: Agent }
  | { readonly kind: "command"; readonly command: string }
  /** `why` completes "Not reviewed: …". */
  | { readonly kind: "none"; readonly why: string };

/** A change to review, and how to put a prompt to the judge. */
export interface ReviewRequest extends Change, Pick<Submission, "anchors" | "plan" | "tests"> {
  readonly reviewer: Exclude<Reviewer, { kind: "none" }>;
  readonly criteria: readonly Anchor[];
  readonly partial: boolean;
  ask(judge: Agent, prompt: string, launch: Launch): Promise<AgentResult>;
}

export const REVIEW_TIMEOUT_MS = 600_000;

/** Reviews the change between two commits. An empty change is approved at no cost. */
export async function reviewChange(site: CopySite, request: ReviewRequest): Promise<Review> {
  const { reviewer, from, to } = request;
  if (compareTrees(site.bare, from, to).length === 0)
    return { verdict: "approved", reason: "nothing has changed" };
  const review =
    reviewer.kind === "judge"
      ? await askJudge(site, request, reviewer.agent)
      : await runReviewer(site, request, reviewer.command);
  return { ...review, reason: cleanText(review.reason, site.place.host.env) };
}

/** Reads the files of `review.criteria` from the checkout. */
export function readCriteria(root: string, paths: readonly string[]): Anchor[] {
  return paths.map((path) => {
    try {
      return { path, text: decodeText(readFileSync(resolve(root, path)), "it").trimStart() };
    } catch (error) {
      throw new PawlError(
        `Cannot read the review's criteria in ${path}: ${messageOf(error)}. Mend \`review.criteria\`.`,
      );
    }
  });
}

async function askJudge(site: CopySite, request: ReviewRequest, judge: Agent): Promise<Review> {
  const { from, to, anchors, plan, criteria, tests, partial } = request;
  const { env } = site.place.host;
  const diff = (format: string): string =>
    bareGit(site.bare, ["diff-tree", "-r", "--find-renames", format, from, to]);
  const nonce = randomBytes(4).toString("hex");
  const goal = site.config.goal ?? "None was given. Judge the change on its own merits.";
  const prompt = judgePrompt(
    {
      goal,
      anchors,
      plan,
      criteria,
      tests,
      partial,
      stat: diff("--stat=200"),
      patch: diff("--patch"),
    },
    nonce,
  );
  const empty = throwAwayFolder();
  try {
    const launch = launchFor(site, {
      cwd: empty.path,
      tmp: empty.path,
      access: judge.access?.(env),
    });
    const { outcome, text } = await request.ask(judge, prompt, launch);
    if (outcome.kind === "finished") return parseVerdict(text, nonce);
    return { verdict: "unavailable", reason: `the judge ${describeOutcome(outcome)}` };
  } finally {
    empty.release();
  }
}

async function runReviewer(site: CopySite, { from, to }: Change, command: string): Promise<Review> {
  const input = `${bareGit(site.bare, ["diff-tree", "-r", "--patch", from, to])}\n`;
  const { ok, ending, output } = await runOnCopy(
    site,
    { from, to },
    { command, input, timeoutMs: REVIEW_TIMEOUT_MS },
  );
  const said = output.trim().slice(-2000);
  if (ok) return { verdict: "approved", reason: "" };
  const ended = `the review command ${describeEnding(ending)}`;
  return hasRun(ending)
    ? { verdict: "rejected", reason: said || ended }
    : { verdict: "unavailable", reason: `${ended}. ${said}`.trim() };
}
