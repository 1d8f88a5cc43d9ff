import type { ClientVersions } from "@pawl/guard";

/** From this version on, the local settings of the main checkout hold in all of a repository. */
export const READS_MAIN_CHECKOUT = "2.1.211";

/** What came when, going by the published clients, their changelog and the Agent SDK's types. */
export const VERSIONS: ClientVersions = {
  program: "claude",
  // Earlier ones do not report a command that fails, so Repair would not follow it.
  oldest: "2.0.56",
  skipsUnknownEventsSince: "2.1.101",
  failsClosedSince: "2.1.295",
  reachesWorktreesSince: READS_MAIN_CHECKOUT,
  events: {
    SubagentStart: { since: "2.0.43", without: "a subagent hears the rules at its first call" },
    PostToolUseFailure: { since: "2.0.56", without: "Repair does not follow a command that fails" },
    ConfigChange: {
      since: "2.1.49",
      without: "a change to the settings is not refused in a running session",
    },
    StopFailure: {
      since: "2.1.78",
      without: "a turn that an API error cuts short is not recorded as unfinished",
    },
    PostToolBatch: {
      since: "2.1.118",
      without: "a call that you refuse at the prompt counts as running until the turn ends",
    },
    PreSkillShellCommand: {
      since: "2.1.332",
      without: "the shell commands in a skill are not judged",
    },
  },
  features: [
    { since: "2.1.9", without: "the agent hears no advice on a call that passes" },
    { since: "2.1.69", without: "a subagent's calls are taken for its parent's" },
    { since: "2.1.145", without: "Stop does not know of background tasks that still run" },
    { since: READS_MAIN_CHECKOUT, without: "a session that starts in a subfolder is not guarded" },
  ],
};
