import { checkPolicyFiles } from "@pawl/guard";
import { formatTime } from "@pawl/ledger";
import { isProject, readOutbox, testChannels } from "@pawl/runtime";
import { counted, stripHidden, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { inLedger, openSite } from "./open-site.js";
import { asJson } from "./render.js";

/** `pawl notify test`. */
export async function test(cli: Cli, options: JsonOption): Promise<void> {
  const site = await openSite(cli);
  const results = await testChannels(site, options.json ? process.stderr : process.stdout);
  const unpinned = isProject(site) && (await checkPolicyFiles(site)).length > 0;
  report(options, results, [
    ...table(
      results.map(({ channel, problem }) => [channel, problem ? `failed: ${problem}` : "ok"]),
    ),
    ...(results.length === 0 ? ["No channel is set. Add one under [notify] in pawl.toml."] : []),
    ...(unpinned ? ["The config has changed since the freeze. Run `pawl freeze` to use it."] : []),
  ]);
  if (results.length === 0 || results.some(({ ok }) => !ok)) process.exitCode = 2;
}

/** `pawl notify list`. */
export function list(cli: Cli, options: JsonOption): Promise<void> {
  return inLedger(cli, async (ledger, site) => {
    const messages = await readOutbox(site, ledger);
    const texts = messages.map(({ createdAt, text, problem }) => {
      const refused = problem === null ? "" : `, refused by ${problem}`;
      return stripHidden(`${formatTime(createdAt, ledger.rules.timeZone)}${refused}\n${text}`);
    });
    report(options, messages.map(asJson), [texts.join("\n\n") || "No message is waiting."]);
  });
}

/** `pawl notify clear`. */
export async function clear(cli: Cli, options: JsonOption): Promise<void> {
  const cleared = await inLedger(cli, ({ outbox }) => outbox.dismiss());
  report(options, { cleared }, [`Cleared ${counted(cleared, "message")}.`]);
}
