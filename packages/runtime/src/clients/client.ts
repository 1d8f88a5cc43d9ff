import type { Adapter, Installer } from "@pawl/guard";
import type { AgentFactory } from "@pawl/loop";
import * as z from "zod";

/** What a client's package exports. */
export interface Client {
  readonly adapter: Adapter;
  readonly installer: Installer;
  /** With it, the client can be the agent of `pawl run`. */
  readonly agent?: AgentFactory | undefined;
}

const method = z.custom((value) => typeof value === "function", "must be a function");
const text = z.string("must be text");
const parts = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType =>
  z.object(shape, "must be an object");

const ADAPTER = parts({
  // It goes into shell commands and names a folder.
  name: text.regex(/^[a-z][a-z0-9-]{0,39}$/, "must be a short word of a-z, 0-9 and -"),
  settings: parts({ files: method, isRoutineChange: method }),
  decode: method,
  encode: method,
});
const CLIENT = parts({
  adapter: ADAPTER,
  installer: parts({
    ...{ adapter: ADAPTER, title: text, nextStep: text, file: method, hooks: method },
    ...{ obstacles: method, probe: method, mcpServers: method },
  }),
  agent: parts({ make: method }).optional(),
});

/** A package's exports as a client. Throws a clause that says what it lacks. */
export function asClient(exports: unknown): Client {
  const issues = CLIENT.safeParse(exports).error?.issues ?? [];
  const faults = issues.map(({ path, message }) => `${path.join(".")} ${message}`);
  if (faults.length > 0) throw new Error(`its export ${faults.join(", and ")}`);
  const client = exports as Client;
  if (client.installer.adapter.name === client.adapter.name) return client;
  throw new Error("its installer is for another adapter than the one that it exports");
}
