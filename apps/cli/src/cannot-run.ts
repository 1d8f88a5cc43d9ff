/**
 * Ends a hook that cannot be answered, with one sentence. Only a call is refused: to refuse anything
 * else would trap the agent, or drop a person's prompt.
 */
export function cannotRun(problem: string, payload: string): never {
  const { writeSync } = require("node:fs") as typeof import("node:fs");
  const systemMessage = `Pawl cannot run, as ${problem}, then run \`pawl init\`.`;
  const isCall = /"(PreToolUse|PreSkillShellCommand|BeforeTool)"/.test(payload);
  if (isCall || !payload.includes('"hook_event_name"')) {
    writeSync(2, `${systemMessage}\n`);
    process.exit(2);
  }
  writeSync(1, `${JSON.stringify({ systemMessage })}\n`);
  process.exit(0);
}
