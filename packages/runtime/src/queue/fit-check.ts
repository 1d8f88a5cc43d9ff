import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@pawl/core";
import { findCommit } from "@pawl/git";
import { redactRecord } from "@pawl/guard";
import type { Ledger, NightRecord } from "@pawl/ledger";
import { cleanText, proveMerge, tryMerge } from "@pawl/loop";
import { plain, quote } from "@pawl/text";
import { fetchTaskBranches } from "./fetch-branches.js";
import { type DoneBranch, type Fit, fitOf, type MergeVerdict, triedIn } from "./fit.js";
import { verdictOf } from "./fit-verdict.js";
import { otherGates, withGate } from "./item-gates.js";
import { openLeases } from "./leases.js";
import type { QueueWatcher } from "./options.js";
import { reportOf, type TaskReport } from "./task-report.js";
import type { QueueTerms } from "./worker.js";

/** Who looks at a night's branches. */
export type FitSite = QueueTerms &
  Pick<QueueWatcher, "signal" | "onWarning"> & { readonly ledger: Ledger };

type Done = TaskReport & DoneBranch & { readonly gate: string | null };

const POLL_MS = 500;

/**
 * Tries a night's done branches together, and keeps the answer with the night. It does nothing
 * while a task is at work, or if that has been done for these branches. It never throws.
 */
export async function checkFit(at: FitSite, nightId: string): Promise<void> {
  const { site, ledger, signal, onWarning } = at;
  const readDue = async (): Promise<Done[] | undefined> => {
    const night = signal?.aborted ? undefined : await ledger.nights.read(nightId);
    return night && dueIn(night);
  };
  try {
    if ((await readDue()) === undefined) return;
    const leases = await openLeases(site);
    try {
      // Workers that end together wait for the first, and then all have its answer.
      let lease = await leases.take([nightId]);
      for (; lease === undefined; lease = await leases.take([nightId]))
        await sleep(POLL_MS, undefined, { signal });
      try {
        const done = await readDue();
        const fit = done && (await findFit(at, done));
        if (fit && !signal?.aborted)
          await ledger.nights.setFit(nightId, redactRecord(fit, site.redactor()));
      } finally {
        await lease.release();
      }
    } finally {
      await leases.close();
    }
  } catch (error) {
    if (!signal?.aborted)
      onWarning?.(`The done branches could not be tried together: ${sentenceOf(at, error)}`);
  }
}

/** The done tasks, if they are to be tried now. */
function dueIn(night: NightRecord): Done[] | undefined {
  if (night.tasks.some(({ reason }) => reason === null)) return undefined;
  const done = night.tasks.flatMap((task) => {
    const { commit, ...report } = reportOf(task.todo, task);
    const { branch, todo } = task;
    return report.reason === "done" && commit
      ? [{ ...report, branch, commit, gate: todo.gate }]
      : [];
  });
  const tried = new Set(triedIn(fitOf(night)).map(({ commit }) => commit));
  return done.length < 2 || done.every(({ commit }) => tried.has(commit)) ? undefined : done;
}

async function findFit(at: FitSite, done: readonly Done[]): Promise<Fit> {
  const { root, repo } = at.site;
  const base = findCommit(root, "HEAD") ?? "";
  const problem = await fetchTaskBranches(at.site, done);
  const absent = done.find(({ commit }) => findCommit(root, commit) === undefined);
  if (absent !== undefined) {
    const why = `The work of ${quote(absent.branch)} is not on this machine. ${problem ?? "Set `remote.enabled` and `remote.push` to exchange branches."}`;
    return { base, conflicts: [], merged: [], verdict: { kind: "unproved", why } };
  }
  const { conflicts, merged, commit } = tryMerge(repo, base, done);
  return {
    base,
    conflicts: conflicts.map(({ parts, paths }) => ({ branches: parts.map(branchOf), paths })),
    merged: merged.map(branchOf),
    verdict: await judgeMerge(at, { base, commit }, merged).catch(
      (error: unknown): MergeVerdict => ({ kind: "unproved", why: sentenceOf(at, error) }),
    ),
  };
}

async function judgeMerge(
  { found, site, ledger, signal }: FitSite,
  commits: { readonly base: string; readonly commit: string },
  merged: readonly Done[],
): Promise<MergeVerdict> {
  if (merged.length === 0) return { kind: "unproved", why: "Every done branch is in a conflict." };
  const kept = merged.flatMap(({ gate }) => gate ?? []);
  // An item with no gate has answered for every red test that no other item's gate runs.
  const others =
    kept.length === merged.length
      ? "any"
      : await otherGates(
          ledger,
          merged.map(({ id }) => id),
        );
  const receipt = await proveMerge({
    ...{ ...found, ...commits, signal, gates: { kept, others } },
    config: withGate(found.config, kept[0]),
    folder: `${site.repoDir}/queue/merge`,
    parts: merged.map(({ commit, amendments = [], failToPass = [] }) => ({
      commit,
      amendments,
      failToPass,
    })),
  });
  return verdictOf(receipt, site.host.env);
}

function branchOf({ id, title, branch, commit }: Done): DoneBranch {
  return { id, title, branch, commit };
}

function sentenceOf({ site }: FitSite, error: unknown): string {
  return plain(cleanText(messageOf(error), site.host.env), { maxLength: 600 });
}
