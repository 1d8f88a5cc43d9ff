import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { isKnown } from "../../unknown.js";
import { quoteWord } from "../xargs.js";
import { checkouts } from "./checkout.js";
import { commitCommands } from "./commits.js";
import { config } from "./config.js";
import { pruners } from "./discards.js";
import { gitExamples } from "./examples.js";
import { historyCommands } from "./history.js";
import { patchCommands } from "./patches.js";
import { refCommands } from "./refs.js";
import { remoteCommands } from "./remotes.js";
import { ask, temporaryConfig } from "./repository.js";
import { workTreeCommands } from "./work-tree.js";

// Any other setting may name a program to run.
const HARMLESS_SETTING =
  /^(?:color\.|advice\.|user\.|log\.|grep\.|status\.|init\.defaultbranch|safe\.directory|(?:commit|tag)\.gpgsign|core\.(?:quotepath|abbrev|autocrlf|filemode|whitespace)|diff\.(?:noprefix|renames|algorithm|context|mnemonicprefix))/;

export const git: Program = {
  name: "git",
  options: `-C= -c= --config-env=! --git-dir= --work-tree=! --namespace= -P|--no-pager -p|--paginate! --bare
    --exec-path=?! --no-optional-locks --no-replace-objects --literal-pathspecs --glob-pathspecs
    --noglob-pathspecs --icase-pathspecs! -v|--version`,
  prepare: (call) => {
    for (const folder of call.values("-C")) call.changeFolder(folder);
    for (const [key, value] of temporaryConfig(call)) {
      const plainPager = /^(?:core\.pager|pager\.)/.test(key) && /^(?:cat|false|)$/.test(value);
      if (!HARMLESS_SETTING.test(key) && !plainPager) call.opaque("temporary-config");
    }
  },
  subcommands: [
    ...historyCommands,
    ...refCommands,
    ...pruners,
    ...checkouts,
    ...workTreeCommands,
    ...commitCommands,
    ...remoteCommands,
    ...patchCommands,
    config,
  ],
  run: runAlias,
  examples: gitExamples,
};

function runAlias(call: ProgramUse): void {
  const [name, ...args] = call.operands;
  if (name === undefined) return;
  call.opaque("unknown-subcommand");
  const key = `alias.${name.toLowerCase()}`;
  const given = temporaryConfig(call).findLast(([each]) => each === key)?.[1];
  const alias =
    given ?? (/^[\w-]+$/.test(name) ? ask(call, ["config", "--get", key])?.trim() : undefined);
  const { running } = call.walk;
  if (alias === undefined || !isKnown(alias) || running.has(key)) return;
  running.add(key);
  const settings = call.values("-c").map((pair) => `-c ${quoteWord(pair)}`);
  const command = alias.startsWith("!") ? alias.slice(1) : ["git", ...settings, alias].join(" ");
  call.script(`${command} "$@"`, ["git", ...args]);
  running.delete(key);
}
