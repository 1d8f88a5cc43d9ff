import { configSchema } from "@pawl/config";
import { protocolSchema } from "@pawl/protocol";
import * as z from "zod";

/** The JSON Schema of `pawl.toml` or of the protocol, in draft 7, which is what editors read. */
export function schemaText(of: "config" | "protocol"): string {
  const schema =
    of === "protocol"
      ? protocolSchema()
      : { title: "pawl.toml", ...z.toJSONSchema(configSchema, { io: "input", target: "draft-7" }) };
  return `${JSON.stringify(schema, undefined, 2)}\n`;
}
