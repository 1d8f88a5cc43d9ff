import type { DataHolder } from "@pawl/core";
import { isLoopback } from "../hosts.js";
import type { ProgramUse } from "../spec/call.js";
import { Phrase } from "../spec/phrase.js";
import type { Program } from "../spec/program.js";
import { withStars } from "../unknown.js";
import { type Address, joinAddresses, readAddress, wipes } from "./data/changes.js";

/** What some subcommands of a program do to the world, in the forms that `Phrase.match` takes. */
export interface Tool {
  /** They destroy stored data. */
  readonly wipes?: string;
  /** They make a package, an image or a release public, or take one back. */
  readonly publishes?: string;
  /** They change a live system. */
  readonly deploys?: string;
  /** They do none of that, whatever else matches: reads, and the program's own dry runs. */
  readonly spares?: string;
  /** The options and variables that name the data, the environment or the registry. */
  readonly names?: string;
  /** Whether a name that the call gives would have no effect. */
  readonly ignores?: (call: ProgramUse, name: string) => boolean;
  /** The options that name the server. */
  readonly hosts?: string;
  /** Other options whose value could be taken for a subcommand. */
  readonly values?: string;
  /** Options that take no value, where the word after one is a name. */
  readonly switches?: string;
  readonly holder?: DataHolder;
  /** Runs if no form matches, for what forms cannot say. */
  readonly otherwise?: (call: ProgramUse, phrase: Phrase, address: Address) => void;
}

/** Tools by their names, with spaces between those of one tool. */
export type Tools = Readonly<Record<string, Tool>>;

/** All of a spec but its examples, for programs of which only the subcommands are known. */
export function specOfTools(tools: Tools, shared: Tool = {}): Program {
  return {
    name: Object.keys(tools).join(" "),
    syntax: "raw",
    opaque: true,
    run: (call) => {
      const name = call.name.replace(/\.(?:exe|cmd)$/, "");
      const [, tool] = Object.entries(tools).find(([key]) => key.split(" ").includes(name)) ?? [];
      if (tool !== undefined) useTool(call, { ...shared, ...tool });
    },
  };
}

/** Records what a call of a tool does, and says whether a form has settled that. */
export function useTool(
  call: ProgramUse,
  tool: Tool,
  args: readonly string[] = call.args,
): boolean {
  const { names = "", hosts = "", values = "" } = tool;
  const phrase = new Phrase(args, `${names} ${hosts} ${values}`, tool.switches);
  const [wiped, published, deployed] = [tool.wipes, tool.publishes, tool.deploys].map((forms) =>
    phrase.match(forms),
  );
  const acts = (wiped ?? published ?? deployed) !== undefined;
  if (!acts && tool.otherwise === undefined) return false;
  if (phrase.doesNothing || phrase.match(tool.spares)) return true;
  const address = addressOf(call, phrase, tool);
  if (wiped !== undefined) {
    const each = wiped.names.length > 0 ? wiped.names.map(readAddress) : [{ names: [] }];
    for (const named of each)
      wipes(call, wiped.action, joinAddresses([address, named]), tool.holder);
  } else if (deployed !== undefined) deploys(call, deployed.action);
  if (published !== undefined) {
    const registries = [...phrase.values(names), ...published.names];
    if (registries.length === 0 || !registries.every(isLoopback)) publishes(call, published.action);
  }
  if (!acts) tool.otherwise?.(call, phrase, address);
  return acts;
}

/** Records a change to a live system. With no action, the bare program deploys. */
export function deploys(call: ProgramUse, action: string): void {
  const named = withStars(action) || "deploy";
  call.operation({ type: "infrastructure", tool: call.program, action: named });
}

/** Records that something is made public. With no action, the bare program publishes. */
export function publishes(call: ProgramUse, action: string): void {
  call.operation({ type: "publish", tool: call.program, action: withStars(action) || "publish" });
}

function addressOf(call: ProgramUse, phrase: Phrase, tool: Tool): Address {
  const { names = "", hosts = "", ignores } = tool;
  const variables = (pattern: RegExp): string[] =>
    names.split(/\s+/).flatMap((name) => (pattern.test(name) && call.shell.value(name)) || []);
  const given = phrase.values(names);
  // An address overrides the environment's own settings, and an option overrides a variable.
  const [chosen = []] = [
    given.filter((value) => value.includes("://")).slice(0, 1),
    variables(/URL$|DB_/),
    given,
    variables(/./),
  ].filter((values) => values.length > 0);
  const addresses = chosen.filter((name) => !ignores?.(call, name)).map(readAddress);
  const servers = phrase.values(hosts).map((word) => ({
    host: readAddress(word.includes("://") ? word : `tcp://${word}`).host,
    names: [],
  }));
  return joinAddresses([...servers, ...addresses]);
}
