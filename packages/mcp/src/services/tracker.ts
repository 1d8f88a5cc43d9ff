import type { ConnectorAction, EffectParts } from "@pawl/core";
import { DELETES } from "../names/verbs.js";
import { says, strings, type Tool, use, values } from "../tool.js";
import { vocabulary } from "../words.js";

// These say which item is meant, or why, and change nothing.
const ADDRESSES = vocabulary(`
  owner repo method id issueid issuenumber pullnumber number statereason rationale`);
const LABELS = vocabulary("labels labelids addlabels removelabels");
const STATES = vocabulary("state stateid status statusid");

/** What a change to an issue or a pull request amounts to, on GitHub or Linear. */
export function trackerEffect(tool: Tool): EffectParts | undefined {
  const actions = actionsOf(tool);
  return actions && { operations: [...new Set(actions)].map((action) => use(tool, action)) };
}

function actionsOf(tool: Tool): ConnectorAction[] | undefined {
  const pull = says(tool, "pr") || (says(tool, "pull") && says(tool, "request"));
  const item = pull || says(tool, "issue");
  if (item && says(tool, "label labels") && says(tool, "add remove update set")) return ["label"];
  // A review that is still pending has been shown to nobody.
  if (says(tool, "review") && says(tool, "pending delete") && !says(tool, "comment")) {
    return says(tool, "pending") ? [reviewAction(tool)] : undefined;
  }
  if (DELETES.meets(tool.words)) return undefined;
  if (says(tool, "reviewers") && says(tool, "request")) return ["pull-request"];
  if (says(tool, "comment reply reaction review")) return commentActions(tool);
  if (!item || says(tool, "branch sub dependency label copilot")) return undefined;
  if (says(tool, "close reopen")) return ["status"];
  if (says(tool, "create")) return pull ? ["pull-request"] : undefined;
  return says(tool, "update save edit set") ? editActions(tool, pull) : undefined;
}

function commentActions(tool: Tool): ConnectorAction[] | undefined {
  // Given an id, Linear's `save_comment` overwrites a comment that may be anyone's.
  const overwrites = says(tool, "update edit") || (says(tool, "save") && tool.args.has("id"));
  if (overwrites || says(tool, "approve dismiss resolve unresolve mark unmark copilot")) return;
  return says(tool, "add create save submit post reply") ? [reviewAction(tool)] : undefined;
}

// An approval can be all that an automatic merge is waiting for.
function reviewAction(tool: Tool): ConnectorAction {
  return strings(tool, "event").some((event) => /approve/i.test(event)) ? "write" : "comment";
}

/** One update can change many fields, and each is an action of its own. */
function editActions(tool: Tool, pull: boolean): ConnectorAction[] | undefined {
  // Without an id, `save_issue` creates one.
  if (says(tool, "save") && !values(tool, "id").some(Boolean)) return undefined;
  const other = pull ? "pull-request" : "write";
  const fields = [...tool.args.keys()].filter((name) => !ADDRESSES.has(name));
  if (fields.length === 0) return [other];
  return fields.map((name) => {
    if (LABELS.has(name)) return "label";
    return STATES.has(name) ? "status" : other;
  });
}
