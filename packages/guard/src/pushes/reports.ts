import { unlinkSync } from "node:fs";
import { ownGitFolder, readTextIfAny } from "@pawl/git";
import { quote } from "@pawl/text";
import type { Report } from "../messages.js";
import { isAttended, type Project } from "../project/project.js";
import type { OpenCall } from "../records/open-calls.js";
import { areHooksOn } from "./hooks-folder.js";
import { takeUncheckedPushes, type UncheckedPush } from "./tracking-refs.js";
import { EVERYONE, nameOf } from "./watch.js";

const DOES: Readonly<Record<string, string>> = {
  push: "push to",
  force: "force a push to",
  delete: "delete",
};
const MAX_REFUSALS = 20;

/**
 * Journals and tells what the programs of some calls did about pushes. Call it under the lock.
 *
 * @param calls Open calls of one session that may have run.
 */
export function reportPushes(project: Project, calls: readonly OpenCall[]): Report[] {
  const [call] = calls;
  if (call === undefined) return [];
  const { session } = call;
  if (project.freeze.supervised) return reportRefusedPushes(project, session);
  const attended = isAttended(project, call.attended);
  const refused = [...new Set(calls.map(nameOf))].flatMap((name) =>
    reportRefusals(project, name, { session, attended }),
  );
  // While the check is off, a person's pushes leave no trace of having passed it.
  const unchecked = areHooksOn(project) ? takeUncheckedPushes(project.repo) : [];
  const consents = calls.flatMap((each) => each.consents);
  const isAgreed = ({ branch }: UncheckedPush): boolean =>
    consents.some(
      (each) => each.kind === "push" && (!each.branch || branch.endsWith(`/${each.branch}`)),
    );
  const news = unchecked.filter((push) => !isAgreed(push));
  return [...refused, ...news.map((push) => reportUnchecked(project, session, push))];
}

/** Journals and tells the pushes that were refused where every push is checked. */
export function reportRefusedPushes(project: Project, session: string): Report[] {
  return reportRefusals(project, EVERYONE, { session, attended: false });
}

function reportRefusals(
  { repo, journal }: Project,
  name: string,
  caller: { readonly session: string; readonly attended: boolean },
): Report[] {
  const file = `${ownGitFolder(repo)}/refused-${name}`;
  const text = readTextIfAny(file);
  if (text === undefined) return [];
  unlinkSync(file);
  return [...new Set(text.split("\n"))].slice(0, MAX_REFUSALS).flatMap((line) => {
    const [, rule, action = "", branch = ""] =
      /^(forbidden-branch|force-push) (push|force|delete) (\S+)$/.exec(line) ?? [];
    if (rule === undefined) return [];
    const kind = rule === "forbidden-branch" ? "the forbidden branch " : "";
    const because = `a program that the agent started tried to ${DOES[action]} ${kind}${quote(branch)}`;
    journal.append({
      ...{ type: "call", tool: "git", attempt: "git push", effect: "opaque", outcome: "deny" },
      ...{ ...caller, rule, because },
    });
    const message = [
      "Blocked: a `git push` inside your call. Nothing of that push was sent.",
      `Why: ${because}.`,
      "Next: Push a branch of your own without force, and open a pull request. If this push is needed, ask the user to run it in a terminal of their own.",
      `Rule: ${rule}`,
    ].join("\n");
    return { message, notice: `Pawl refused a push: ${because}.` };
  });
}

function reportUnchecked({ journal }: Project, session: string, push: UncheckedPush): Report {
  const { branch, from, to } = push;
  const what = to === undefined ? "was deleted" : `was pushed to ${to.slice(0, 12)}`;
  const was = from ? ` (it was at ${from.slice(0, 12)})` : "";
  const reason = `the forbidden branch ${quote(branch)} ${what}${was} while an agent's call was open, without git's hooks`;
  journal.append({ type: "unchecked-push", session, ...push, reason });
  return {
    message: [
      `Noticed: ${reason}.`,
      "Next: If your call did that, tell the user. Do not run it again, and do not push to undo it.",
      "Rule: forbidden-branch",
    ].join("\n"),
    notice: `Pawl: ${reason}. Pawl cannot undo that. If it was not you, look at it.`,
  };
}
