/** Ends a hook that cannot be answered, with one sentence. */
export function cannotRun(problem: string, payload: string): never {
  const { writeSync } = require("node:fs") as typeof import("node:fs");
  const systemMessage = `Pawl cannot run, as ${problem}, then run \`pawl init\`.`;
  const exitCode = exitCodeFor(payload);
  if (exitCode === 0) writeSync(1, `${JSON.stringify({ systemMessage })}\n`);
  else writeSync(2, `${systemMessage}\n`);
  process.exit(exitCode);
}

/**
 * No adapter may be at hand, so this goes by shape, as the finder of `@pawl/setup` does. Exit 2
 * refuses a call, but would trap the agent at a stop. Exit 1 is a crash, which holds no stop and
 * which an installer must make block a call. Some clients drop a prompt for one, so what is plainly
 * no call passes.
 */
function exitCodeFor(payload: string): number {
  const [sign = ""] =
    /"hook_event_name" *: *"[^"]*"|"tool_?([Nn]ame|[Ii]nput|[Aa]rgs)?" *:/.exec(payload) ?? [];
  if (/Post|After/.test(sign)) return 0;
  if (/[Tt]ool|Shell/.test(sign) || !payload.includes('":')) return 2;
  return /Session|Prompt|Stop|[Aa]gent|Config/.test(sign) ? 0 : 1;
}
