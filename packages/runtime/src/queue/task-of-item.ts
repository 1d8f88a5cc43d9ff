import { basename } from "node:path";
import type { Config } from "@pawl/config";
import { matchesBranch } from "@pawl/core";
import { type QueueItem, shortId, type Todo } from "@pawl/ledger";
import { type Task, taskOfIssue } from "@pawl/remote";

/** What a run is asked to do for an item. An item keeps its branch when its title changes. */
export function taskOfItem(
  { todo, task }: QueueItem,
  config: Config,
): Task & { readonly branch: string } {
  const { title, body, issue } = todo;
  const asked =
    issue === null
      ? { title, goal: body === null ? title : `${title}\n\n${body}` }
      : taskOfIssue({ number: issue, title, body: body ?? "" });
  return { ...asked, branch: task?.branch ?? branchOf(todo, config) };
}

/** A config for one task alone: the prompt file and the plan describe another. */
export function withTask(
  config: Config,
  { goal, branch }: Pick<Config, "goal" | "branch">,
): Config {
  const anchors = config.prompt.anchors.filter((path) => basename(path) !== "PROMPT.md");
  return { ...config, goal, branch, prompt: { anchors }, plan: { file: undefined } };
}

/** It lies in `pawl/`, or beside the config's own branch where that is not allowed. */
export function branchOf(
  todo: Pick<Todo, "id" | "title">,
  { branch, safety: { allow_branches: allowed } }: Config,
): string {
  const words = todo.title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g);
  const name = [...(words ?? []).slice(0, 6), ""]
    .join("-")
    .slice(0, 40)
    .replace(/[^-]+$/, "");
  const usual = `pawl/${name}${shortId(todo)}`;
  if (allowed.length === 0 || matchesBranch(allowed, usual)) return usual;
  return branch.replace(/[^/]*$/, () => `${name}${shortId(todo)}`);
}
