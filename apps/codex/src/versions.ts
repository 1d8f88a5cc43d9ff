import type { ClientVersions } from "@pawl/guard";

/** What came when, going by the published clients. All of them skip an event that they do not know. */
export const VERSIONS: ClientVersions = {
  program: "codex",
  // Earlier ones have no hooks for subagents, and before 0.124 none for edits.
  oldest: "0.133.0",
  failsClosedSince: "0.177.3",
  events: {
    SessionEnd: {
      since: "0.145.0",
      without: "a call that is open as Codex exits is not repaired until the next session",
    },
  },
};
