import { relative } from "node:path";
import { type Project, pinnedClientNames, withPinnedAdapters } from "@pawl/guard";
import { type Check, changedSources } from "@pawl/setup";
import { listSome, plain, quote, shellWord } from "@pawl/text";
import type { Clients } from "./open-clients.js";
import { readPin } from "./pins.js";

/** For each added client that this repository uses, whether its code loads and is still current. */
export async function checkAddedClients(project: Project, clients: Clients): Promise<Check[]> {
  const { env } = project.host;
  const problems = new Map([...clients.problems, ...(await withPinnedAdapters([], env)).problems]);
  return pinnedClientNames(env).flatMap((client): Check[] => {
    const pin = readPin(env, client);
    if (pin === undefined || !pin.usedBy.includes(project.repoDir)) return [];
    const name = `Client ${client}`;
    const again = `run \`pawl init --client ${shellWord(pin.specifier)}\``;
    const problem = problems.get(client);
    if (problem !== undefined) {
      const detail = `Its pinned code does not load, as ${plain(problem)}. Update it, then ${again}.`;
      return [{ name, state: "fail", detail }];
    }
    const changed = changedSources(pin).map((path) => quote(relative(project.root, path)));
    if (changed.length === 0)
      return [{ name, state: "ok", detail: `It runs the pinned copy of ${quote(pin.specifier)}.` }];
    const detail = `${listSome(changed).join(", ")} changed since it was pinned, and the pinned copy still runs. If the change is yours, ${again}.`;
    return [{ name, state: "warn", detail }];
  });
}
