import { claudeApi, openaiApi } from "@pawl/agent-api";

const env = { ANTHROPIC_API_KEY: "key", OPENAI_API_KEY: "key" };
for (const agent of [claudeApi({}, env), openaiApi({}, env)]) {
  for (const problem of (await agent.check({})).problems) console.log(problem);
}
