import { absolutePath, type Effect, effectOf, type Target, type ToolCall } from "@pawl/core";
import { mayReadSecret } from "./secret-paths.js";
import type { Surroundings } from "./surroundings.js";

/** Works out what a call does, by whichever classifier knows its kind. */
export async function classify(call: ToolCall, surroundings: Surroundings): Promise<Effect> {
  let effect = await classifyByKind(call, surroundings);
  if (call.kind === "shell" ? effect.exposures : mayReadSecret(effect, surroundings))
    effect = (await import("./exposures.js")).settleExposures(call, effect, surroundings);
  if (!effect.operations.some(({ type }) => type === "sql")) return effect;
  return (await import("./connectors.js")).resolveSql(effect);
}

async function classifyByKind(call: ToolCall, surroundings: Surroundings): Promise<Effect> {
  const located = (targets: readonly Target[] = []): Target[] =>
    targets.map((target) => ({ ...target, path: absolutePath(target.path, call.cwd) }));

  switch (call.kind) {
    case "shell":
      return (await import("./command-line.js")).classifyCommandLine(call, surroundings);
    case "mcp":
      return (await import("./connectors.js")).classifyMcp(call);
    case "file":
      return effectOf({
        writes: located(call.writes),
        deletes: located(call.deletes),
        reads: located(call.reads),
      });
    case "harmless":
      return effectOf();
    default:
      return effectOf({ unknowns: [`unknown-tool: ${call.tool}`] });
  }
}
