import { type Preview, type RunOutline, type RunResult, unpriced } from "@pawl/loop";
import { describeCost, dollars, type QueuePreview } from "@pawl/runtime";
import { counted, listSome, plain, quote, shellWord, stripHidden, table } from "@pawl/text";
import { style } from "../../output.js";
import { describeRequest } from "../guard/describe-request.js";

/** A result as `--json` prints it. A cost that nobody metered is `null`, not zero. */
export function resultJson(result: RunResult): object {
  const {
    reason,
    iterations,
    costUsd,
    durationMs,
    plan,
    receipt,
    saved,
    amendments: _,
    ...rest
  } = result;
  return {
    ...{
      reason,
      iterations,
      cost_usd: result.unmetered && costUsd === 0 ? null : costUsd,
      ...rest,
    },
    ...{ duration_ms: durationMs, plan_open: plan?.open ?? null, plan_total: plan?.total ?? null },
    ...{ receipt: receipt ?? null, saved: saved ?? null },
  };
}

/** How a run ended, and what the person can do next. */
export function describeResult(result: RunResult, resume: string): string[] {
  const { reason, detail, branch, base, commit, receipt, plan, saved, requests } = result;
  const headline =
    reason === "done"
      ? style.green(style.bold("Done."))
      : style.red(style.bold(`Not done (${reason}).`));
  const changes =
    commit === base ? "no change" : style.cyan(`git diff ${base.slice(0, 8)} ${branch}`);
  const level = `${result.level}, ${result.reviewed ? "reviewed" : "not reviewed"}`;
  return [
    "",
    `${headline} ${detail}`,
    row("Work", `on ${branch}: ${changes}`),
    row(
      "Used",
      `${counted(result.iterations, "tick")}, ${describeCost(result)}, ${describeTime(result.durationMs)}`,
    ),
    ...(plan
      ? [row("Plan", `${plan.total - plan.open} of ${counted(plan.total, "item")} finished`)]
      : []),
    ...(receipt
      ? [
          row(
            "Receipt",
            `${receipt.id.slice(0, 8)} for tree ${receipt.tree.slice(0, 8)} (${level})`,
          ),
        ]
      : []),
    ...(receipt?.failToPass.length
      ? [
          row(
            "Proof",
            `failed before, and pass now: ${listSome(receipt.failToPass.map(quote), 3).join(", ")}`,
          ),
        ]
      : []),
    ...(reason === "unproved"
      ? [
          row(
            "Publish",
            `${style.cyan(`pawl publish --branch ${shellWord(branch)}`)} sends it out, labelled unproved`,
          ),
        ]
      : []),
    ...(result.refusal ? [row("Held out", `what failed is in ${result.refusal}`)] : []),
    ...(saved ? [row("Saved", `what did not reach the branch is in ${saved}`)] : []),
    ...(requests.length > 0 && reason !== "done"
      ? ["", "Waiting for you:", ...requests.flatMap((request) => describeRequest(request)), ""]
      : []),
    ...(reason === "done" ? [] : [row("Resume", style.cyan(resume))]),
  ];
}

/** What `--dry-run` prints. */
export function describePreview(
  { outline, resumes, prompt }: Omit<Preview, "config">,
  refusals: readonly string[],
): string[] {
  return [
    ...describeOutline(outline),
    ...(resumes
      ? [row("Resumes", `after tick ${resumes.tick}, with ${dollars(resumes.costUsd)} spent`)]
      : []),
    "",
    style.bold("The prompt:"),
    ...stripHidden(prompt)
      .trimEnd()
      .split("\n")
      .map((line) => `${style.dim("│")} ${line}`),
    "",
    ...(refusals.length === 0
      ? ["The run would start. Nothing was run or changed."]
      : [style.red("The run would not start:"), ...refusals]),
  ];
}

/** The terms of a run, one to a line. */
export function describeOutline(outline: RunOutline): string[] {
  const { title, goal, branch, maxIter, budgetUsd } = outline;
  return [
    row("Goal", plain(title ?? goal)),
    row("Branch", branch),
    ...describeRunner(outline),
    row("Limits", `${counted(maxIter, "tick")}, ${dollars(budgetUsd)}`),
  ];
}

/** Who works, how confined, and who reviews. */
export function describeRunner(outline: QueuePreview["outline"]): string[] {
  const { agent, billing, review, level, confinement } = outline;
  return [
    row("Agent", `${agent} (billing: ${billing})`),
    ...(outline.unpriced ?? []).map((model) => row("Price", plain(unpriced(model)))),
    row(
      "Level",
      level === "confined"
        ? `confined by ${confinement}`
        : `supervised, with no OS sandbox: ${confinement}`,
    ),
    row("Review", review),
  ];
}

/** A length of time, as people say it. */
export function describeTime(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes} min ${Math.floor(ms / 1000) % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** One labelled line of a summary. */
export function row(label: string, text: string): string {
  return table([[label, text]], { widths: [8], gap: 1 }).join("\n");
}
