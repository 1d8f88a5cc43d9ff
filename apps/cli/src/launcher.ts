#!/usr/bin/env node
import "./old-node.js";
import { cannotRun } from "./cannot-run.js";
import { cachedCompiler, chunkLoader } from "./chunk-loader.js";
import { readAll } from "./raw-io.js";

declare const BUILD_ID: string;

const args = process.argv.slice(2);
const installation = { program: __filename, build: BUILD_ID };
const [command, client = "-"] = args;

const isHook =
  command === "hook" ? !client.startsWith("-") : command === "serve" && client === "--once";

if (isHook && args.length === 2) {
  // Until a hook has answered, any way of ending must read as a denial.
  process.exitCode = 2;
  void answerHook();
} else {
  // The small bundle leaves out the examples and their layout.
  const asksForHelp = args.includes("--help") || args.includes("-h");
  const isDropIn = (command === "check" || command === "breaker") && !asksForHelp;
  const load = chunkLoader(cacheDir(isDropIn));
  const entry = load(`${__dirname}/${isDropIn ? "drop-ins" : "cli"}/main.cjs`);
  void (entry as typeof import("./main.js")).main(args, installation);
}

async function answerHook(): Promise<void> {
  let input = "";
  try {
    input = readAll(0).toString();
    const caches = cacheDir(false);
    const entry = chunkLoader(caches)(`${__dirname}/hook/main.cjs`, kindOf(input));
    const { main } = entry as typeof import("./hook.js");
    await main(client, input, installation, cachedCompiler(caches));
  } catch (error) {
    const [cause] = `${error}`.split("\n");
    cannotRun(`a part of it does not load (${cause}): a person must install it again`, input);
  }
}

/** Calls of one kind run the same code, so each kind has a small cache of its own. It is only a hint. */
function kindOf(input: string): string {
  const start = (name: string): string => {
    const at = input.indexOf(`"${name}":"`) + name.length + 4;
    return at < name.length + 4 ? "" : input.slice(at, at + 3);
  };
  const named = start("hook_event_name") + start("tool_name");
  // Where a payload names no event, a result tells the end of a call from its start.
  return [...(named || start("toolName") + start("resultType"))]
    .map((each) => each.charCodeAt(0))
    .join("");
}

/**
 * A code cache is executable, so it lives in Pawl's protected state. Where Pawl is not in use it
 * leaves nothing behind, unless the command is one that needs no `pawl init`.
 */
function cacheDir(mayCreate: boolean): string | undefined {
  const { XDG_STATE_HOME: xdg, HOME: home } = process.env;
  const state = `${xdg?.startsWith("/") ? xdg : `${home}/.local/state`}/pawl`;
  const { existsSync } = process.getBuiltinModule("node:fs");
  if (!(mayCreate && state.startsWith("/")) && !existsSync(state)) return undefined;
  // V8 refuses a cache that was made under other flags.
  const flags = process.execArgv.length;
  return `${state}/cache/${BUILD_ID}-${process.version}-${process.arch}-${flags}`;
}
