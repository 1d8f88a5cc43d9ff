import { basename } from "node:path";
import { callingSession, checkPolicyFiles } from "@pawl/guard";
import { formatTime } from "@pawl/ledger";
import { isProject } from "@pawl/runtime";
import { counted, inert, stripHidden, table } from "@pawl/text";
import type { Cli } from "../../area.js";
import { type JsonOption, report } from "../../output.js";
import { channelsOf } from "./channels.js";
import { inLedger, openSite } from "./open-site.js";
import { queueNews, readNews } from "./pick-up.js";
import { asJson } from "./render.js";

/** `pawl notify test`. It goes past the outbox, so it needs no database and waits for no retry. */
export async function test(cli: Cli, options: JsonOption): Promise<void> {
  const site = await openSite(cli);
  const text = `Pawl can reach you here about ${inert(basename(site.root))}.`;
  const message = { key: `test:${Date.now()}`, kind: "test", text };
  const results = await Promise.all(
    channelsOf(site, options.json ? process.stderr : process.stdout).map(async (channel) => {
      const result = channel.send === undefined ? channel : await channel.send(message);
      const problem = "problem" in result ? result.problem : null;
      return { channel: channel.name, ok: problem === null, problem };
    }),
  );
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
    if (callingSession(site) === undefined) await queueNews(site, ledger, readNews(site));
    const messages = await ledger.outbox.waiting();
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
