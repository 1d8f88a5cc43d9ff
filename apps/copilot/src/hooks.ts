import { flatHooks, type HookEntry, type HookFormat, type Hooks } from "@pawl/guard";

// A hook that times out lets the agent go on. Each gate has a timeout of its own,
// so the one at the end of a turn only has to stay above them.
const STOP_TIMEOUT_SECONDS = 86_400;
const TIMEOUT_SECONDS = 600;

/** The format of a file in a folder of hooks. */
export function hookFormat(): HookFormat {
  return flatHooks({ commandKey: "bash", beside: { version: 1 } });
}

/** The hook for each event. The client denies a call whose hook fails, with no option to ask for it. */
export function hooksFor(command: string): Hooks {
  const hook: HookEntry = { type: "command", command, timeoutSec: TIMEOUT_SECONDS };
  return {
    sessionStart: hook,
    userPromptSubmitted: hook,
    preToolUse: hook,
    postToolUse: hook,
    postToolUseFailure: hook,
    subagentStart: hook,
    agentStop: { ...hook, timeoutSec: STOP_TIMEOUT_SECONDS },
    sessionEnd: hook,
  };
}
