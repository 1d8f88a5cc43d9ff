import type { Extension, Turn } from "@pawl/guard/internal";

/** Holds an unattended agent at Stop until the tree that it changed has a passing receipt. */
export const gatesExtension: Extension = {
  async sessionStart(turn) {
    return hasGates(turn) ? (await import("./stop.js")).startSession(turn) : undefined;
  },
  async turnStart(turn) {
    if (hasGates(turn)) (await import("./stop.js")).startTurn(turn);
  },
  async stop(turn) {
    return hasGates(turn) ? (await import("./stop.js")).checkStop(turn) : { kind: "clear" };
  },
};

function hasGates({ project }: Turn): boolean {
  const { iteration, acceptance, regression } = project.config.gate;
  return (iteration ?? acceptance ?? regression) !== undefined;
}
