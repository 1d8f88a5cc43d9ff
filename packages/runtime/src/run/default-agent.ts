import { setsKey } from "@pawl/config";
import { PawlError } from "@pawl/core";
import { findInstalledHooks } from "@pawl/setup";
import type { FoundConfig } from "./find-config.js";
import type { SuperviseOptions } from "./options.js";
import { withOverrides } from "./overrides.js";

/** For a real task, which the mock agent cannot do: if no agent is named, it is the client that has Pawl's hooks. */
export function withClient(found: FoundConfig, options: SuperviseOptions): FoundConfig {
  const { agent, adapter, installers = [], agents = {} } = options;
  if ((agent ?? adapter) !== undefined || setsKey(found.sources, "agent", "adapter")) return found;
  const hooked = findInstalledHooks(found.place, installers).map(
    ({ installer }) => installer.adapter.name,
  );
  const clients = [...new Set(hooked)].filter((name) => Object.hasOwn(agents, name));
  if (clients.length === 1)
    return { ...found, config: withOverrides(found.config, { adapter: clients[0] }, options.root) };
  const why =
    clients.length === 0
      ? "no client that Pawl can run has its hooks here"
      : `Pawl's hooks are in ${clients.join(" and ")}`;
  throw new PawlError(
    `No agent is named, and ${why}. Give \`--adapter ${clients[0] ?? Object.keys(agents)[0] ?? "command"}\` or another, or set \`adapter\` under [agent].`,
  );
}
