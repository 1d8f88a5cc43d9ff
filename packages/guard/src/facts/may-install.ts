import type { Effect, ToolCall } from "@pawl/core";

const MANAGERS =
  " npm pnpm bun deno pip pip3 uv poetry pipenv pdm rye go cargo composer pod mix yarn bundle python python3 ";
const VERBS =
  " install i ci clean-install reinstall uninstall add remove rm update upgrade up rebuild dedupe prune fix sync require vendor venv dump-autoload deps.get ";
// These install with no more said.
const ALONE = " yarn bundle virtualenv pip-sync patch-package ";

/** Whether a call may run a package manager's install. It spares nearly every call a closer look. */
export function mayInstall(call: ToolCall, { kind }: Effect): boolean {
  if (call.kind !== "shell" || kind !== "opaque") return false;
  return call.command.split(/[\n;&|()"']/).some((command) => {
    const words = command
      .split(" ")
      .filter((word) => word !== "" && !word.startsWith("-") && !word.includes(">"));
    const isIn = (list: string, word = ""): boolean =>
      list.includes(` ${word.slice(word.lastIndexOf("/") + 1).replace(/[.@]\d.*/, "")} `);
    const at = words.findIndex((word) => isIn(MANAGERS, word));
    const hasVerb = at !== -1 && words.slice(at + 1).some((word) => VERBS.includes(` ${word} `));
    return (
      hasVerb || (at === -1 ? words.some((word) => isIn(ALONE, word)) : isIn(ALONE, words.at(-1)))
    );
  });
}
