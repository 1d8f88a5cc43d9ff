import { matchesBranch, messageOf, PawlError, withDefaultBranches } from "@pawl/core";
import { defaultBranchNames, findRepository, readRemoteDefaults } from "@pawl/git";
import { candidateOfCommit } from "@pawl/oracle";
import { plain, quote } from "@pawl/text";
import { type Proof, titleOf, withReceipt } from "./description.js";
import type { Forge, Proposal } from "./forge/forge.js";
import { type ForgeSite, openForge, remoteUrl } from "./forge/open-forge.js";
import { askDefaultBranch, pushCommit, requirePushed } from "./push.js";

/** Sends proved work out. It never throws, and never changes the local branch. */
export type Publisher = (proof: Proof) => Promise<Publication>;

/** How far the work got. */
export interface Publication {
  readonly pushed: boolean;
  readonly pullRequest?: {
    readonly url: string;
    readonly number: number;
    readonly updated: boolean;
  };
  /** Why it got no further, with the fix. */
  readonly problem?: string;
}

/**
 * Checks, with no request, that work on `config.branch` could be published, so that a missing token
 * is found before the work is paid for. There is no publisher while `remote.enabled` is false.
 */
export function openPublisher(site: ForgeSite): Publisher | undefined {
  const { remote, branch } = site.config;
  if (!remote.enabled || !(remote.push || remote.open_pr)) return undefined;
  requireTopicBranch(site, branch);
  remoteUrl(site);
  const forge = remote.open_pr ? openForge(site, "write") : undefined;

  return async (proof) => {
    let pushed = false;
    try {
      requireProved(site, proof);
      const base = forge && (remote.pr_base ?? (await askDefaultBranch(site)));
      requireTopicBranch(site, proof.branch, base);
      await (remote.push ? pushCommit : requirePushed)(site, proof.commit, proof.branch);
      pushed = remote.push;
      if (forge === undefined || base === undefined) return { pushed };
      return { pushed, pullRequest: await propose(forge, proof, { base, draft: remote.draft }) };
    } catch (error) {
      return { pushed, problem: messageOf(error) };
    }
  };
}

/** Pushes work that has no receipt, for another machine to go on with. It is scanned like any push. */
export async function pushUnproved(site: ForgeSite, commit: string, branch: string): Promise<void> {
  requireTopicBranch(site, branch);
  await pushCommit(site, commit, branch);
}

function requireTopicBranch(
  { root, config: { safety, remote } }: ForgeSite,
  branch: string,
  base: string | undefined = remote.pr_base,
): void {
  const repo = findRepository(root);
  const defaults = defaultBranchNames(repo ? readRemoteDefaults(repo) : []);
  const forbidden = withDefaultBranches(safety.forbid_branches, defaults);
  if (branch !== base && !matchesBranch(forbidden, branch)) return;
  throw new PawlError(`Pawl does not push to ${quote(branch)}. Name another branch with --branch.`);
}

function requireProved({ root }: ForgeSite, { commit, receipt }: Proof): void {
  const { tree } = candidateOfCommit({ root }, commit);
  if (!receipt.done || tree !== receipt.tree)
    throw new PawlError(`No passing receipt covers ${commit}. Earn one with \`pawl run\`.`);
}

async function propose(
  forge: Forge,
  proof: Proof,
  terms: Pick<Proposal, "base" | "draft">,
): Promise<NonNullable<Publication["pullRequest"]>> {
  const { branch } = proof;
  let existing = await forge.findPullRequest(branch);
  if (existing === undefined) {
    const text = { title: titleOf(proof), body: withReceipt("", proof) };
    try {
      const { url, number } = await forge.openPullRequest({ branch, ...terms, ...text });
      return { url: plain(url), number, updated: false };
    } catch (error) {
      // Another run may have opened it since, or this request did and its answer was lost.
      existing = await forge.findPullRequest(branch).catch(() => undefined);
      if (existing === undefined) throw error;
    }
  }
  const { url, number } = await forge.setDescription(
    existing.number,
    withReceipt(existing.body, proof),
  );
  return { url: plain(url), number, updated: true };
}
