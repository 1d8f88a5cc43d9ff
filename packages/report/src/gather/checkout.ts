import { queryGit } from "@pawl/git";
import { type Project, readLastTurn, readWorkStatus } from "@pawl/guard";
import { quote } from "@pawl/text";
import type { WorkSummary } from "../model.js";
import { sentence } from "../words.js";
import { summariseReceipt } from "./receipt.js";
import type { Sources } from "./sources.js";

type Judgement = Omit<WorkSummary, "subject">;

/** How the working tree stands now. It runs no gate. */
export function checkoutVerdict({ place, project, withheld, attempt }: Sources): WorkSummary {
  const branch = queryGit(["branch", "--show-current"], place.root)?.trim();
  const found = project && attempt("The receipt", () => judge(project, withheld));
  return {
    subject: branch ? `The working tree on ${quote(branch)}` : "The working tree",
    ...(found ?? { state: "unproved", reason: "There is no freeze that it can be judged by." }),
  };
}

function judge(project: Project, withheld: boolean): Judgement {
  const status = readWorkStatus(project);
  const unfinished = readLastTurn(project);
  const left =
    unfinished?.unfinished && sentence(`work was left unfinished: ${unfinished.unfinished}`);
  if (status.kind === "no-gates") {
    return left
      ? { state: "not-done", reason: left }
      : { state: "unproved", reason: "No gate is set, so nothing has checked the work." };
  }
  const receipt = status.receipt && summariseReceipt(status.receipt, withheld);
  if (status.kind === "not-done") {
    const repeats = unfinished?.unfinished?.startsWith(status.reason);
    const reason = [sentence(status.reason), ...(left && !repeats ? [left] : [])].join(" ");
    return { state: receipt || left ? "not-done" : "unproved", reason, receipt };
  }
  // Green gates do not finish work that the agent then gave up, or a todo that it dropped.
  const { at, outcome } = status.receipt;
  if (left && unfinished.at > at)
    return { state: "not-done", reason: `Every gate passed. ${left}`, receipt };
  return outcome === "done"
    ? { state: "done", reason: "Every gate passed on the tree as it is now.", receipt }
    : {
        state: "unproved",
        reason: "Nothing broke, but no test failed at the start and passes now.",
        receipt,
      };
}
