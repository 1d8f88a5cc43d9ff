import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { discardsCheckout } from "./discards.js";
import { isEverything } from "./pathspecs.js";
import { ask, askNames, changesState, fromRoot } from "./repository.js";

/** The subcommand that checks submodules out, removes them, or runs a command in each. */
export const submodule: Program = {
  name: "submodule",
  options: "-q|--quiet --cached",
  run: (call) => {
    if (call.operands.length === 0) return;
    changesState(call);
    call.opaque("changes-work-tree");
    const [action = "", ...words] = call.operands;
    if (action === "foreach") runInEach(call);
    if (!/^(?:deinit|update)$/.test(action) || !words.some((word) => /^(?:-f|--force)$/.test(word)))
      return;
    const named = words.filter((word) => !word.startsWith("-") && !isEverything(word));
    for (const word of named.length > 0 ? named : submodules(call)) discardsCheckout(call, word);
  },
  subcommands: [{ name: "status summary", options: "--cached --recursive" }],
};

/** Records that a hard reset goes on into the submodules, if an option or git's config says so. */
export function resetsSubmodules(call: ProgramUse): void {
  if (call.args.includes("--no-recurse-submodules")) return;
  if (!call.peek(fromRoot(call, ".gitmodules"))) return;
  if (!call.has("--recurse-submodules") && !recursesByConfig(call)) return;
  for (const folder of checkedOut(call)) call.exec(["git", "-C", folder, "reset", "--hard"]);
}

function recursesByConfig(call: ProgramUse): boolean {
  const query = ["config", "--show-scope", "--bool", "--get-all", "submodule.recurse"];
  // The question itself is asked with the setting turned off.
  const settings = ask(call, query)?.match(/^(?!command)\w+\t\w+$/gm);
  return settings?.at(-1)?.endsWith("true") === true;
}

function runInEach(call: ProgramUse): void {
  const rest = call.args.slice(call.args.indexOf("foreach") + 1);
  const [first, ...more] = rest.slice(rest.findIndex((word) => !word.startsWith("-")));
  if (first === undefined) return;
  for (const folder of checkedOut(call)) {
    call.changeFolder(folder);
    call.script(more.length > 0 ? `${first} "$@"` : first, ["sh", ...more]);
  }
}

function checkedOut(call: ProgramUse): string[] {
  return submodules(call).filter((folder) => call.peek(`${folder}/.git`));
}

function submodules(call: ProgramUse): string[] {
  const file = fromRoot(call, ".gitmodules");
  const entries = askNames(call, ["config", "-z", "--file", file, "--get-regexp", "\\.path$"]);
  return (entries ?? []).map((entry) => fromRoot(call, entry.replace(/^.*\n/, "")));
}
