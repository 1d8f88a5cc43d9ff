import { joinPath } from "../../path-names.js";
import type { ProgramUse } from "../../spec/call.js";
import { publishes } from "../tools.js";
import { quoteWord } from "../xargs.js";
import { followTask } from "./follow.js";
import { runsTasks } from "./names.js";

type Scripts = Readonly<Record<string, unknown>>;

/** Which of a monorepo's packages a script is run in: one that is named, or all. */
export type Selection = string | true | undefined;

/**
 * Follows a script of `package.json`, with those that run before and after it. Says whether there
 * is one, other than the program of the same name with some options.
 */
export function followScript(
  call: ProgramUse,
  name: string,
  args: readonly string[],
  selection?: Selection,
): boolean {
  const folder = selection === true ? undefined : packageFolder(call, selection);
  const scripts = folder === undefined ? {} : readScripts(call, folder);
  const [before, source, after] = [`pre${name}`, name, `post${name}`].map((key) => scripts[key]);
  if (typeof source !== "string") {
    runsTasks(call, [name]);
    // For make, `release` is a kind of build. For a package, it is an upload.
    if (name === "release" && args.length === 0) publishes(call, "run release");
    return false;
  }
  const steps = [before, [source, ...args.map(quoteWord)].join(" "), after];
  const { shell } = call;
  call.shell = shell.fork();
  call.shell.cwd = folder ?? shell.cwd;
  followTask(call, { name, steps: steps.filter((step) => typeof step === "string") });
  call.shell = shell;
  return source.split(" ").some((word, at) => (at === 0 ? word !== name : !word.startsWith("-")));
}

/** The names of the nearest package's scripts. */
export function scriptNames(call: ProgramUse): string[] {
  const folder = packageFolder(call, undefined);
  return folder === undefined ? [] : Object.keys(readScripts(call, folder));
}

/** The nearest package, or the one that a name or a path picks from the usual places. */
function packageFolder(call: ProgramUse, selection: string | undefined): string | undefined {
  const name = selection?.replace(/^@[^/]*\//, "");
  const folders =
    name === undefined
      ? [".", "..", "../..", "../../..", "../../../.."]
      : ["", "apps", "packages", "services"].map((parent) => joinPath(parent, name));
  const found = folders.find((folder) => call.peek(`${folder}/package.json`) === "file");
  const path = found === undefined ? undefined : call.path(found);
  return path === undefined ? undefined : call.walk.files.name(path, true);
}

function readScripts(call: ProgramUse, folder: string): Scripts {
  try {
    return Object(JSON.parse(call.walk.files.text(`${folder}/package.json`)).scripts);
  } catch {
    // Then the script's name is all that there is to go by.
    return {};
  }
}
