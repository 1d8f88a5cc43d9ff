import { type Extension, hasGates } from "@pawl/guard/internal";

/** Holds an unattended agent at Stop until the tree that it changed has a passing receipt. */
export const gatesExtension: Extension = {
  async sessionStart(turn) {
    return hasGates(turn.project.config)
      ? (await import("./stop.js")).startSession(turn)
      : undefined;
  },
  async turnStart(turn) {
    if (hasGates(turn.project.config)) (await import("./stop.js")).startTurn(turn);
  },
  async stop(turn) {
    return hasGates(turn.project.config)
      ? (await import("./stop.js")).checkStop(turn)
      : { kind: "clear" };
  },
};
