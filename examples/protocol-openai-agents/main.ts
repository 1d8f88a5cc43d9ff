// tsx main.ts REPOSITORY MODEL TASK
import { Agent, type AgentInputItem, run, setTracingDisabled, user } from "@openai/agents";
import { startPawl } from "./pawl-client.js";
import { guardedTools } from "./tools.js";

const [root = ".", model, task = ""] = process.argv.slice(2);
// A trace would send the agent's calls and their output to OpenAI's dashboard.
setTracingDisabled(true);

const pawl = startPawl(root);
try {
  const { message: instructions } = await pawl.request("start");
  const agent = new Agent({ name: "coder", model, instructions, tools: guardedTools(pawl, root) });

  for (let input: AgentInputItem[] = [user(task)]; ; ) {
    const result = await run(agent, input, { stream: true, maxTurns: 100 });
    for await (const event of result) {
      if (event.type !== "raw_model_stream_event" || event.data.type !== "response_done") continue;
      const { totalTokens, inputTokensDetails } = event.data.response.usage;
      const cached = [inputTokensDetails].flat()[0]?.cached_tokens ?? 0;
      await pawl.request("usage", { tokens: totalTokens - cached });
    }
    await result.completed;

    const { outcome, message = "" } = await pawl.request("stop", { words: result.finalOutput });
    if (outcome !== "hold") {
      console.log(result.finalOutput);
      process.exitCode = outcome === "clear" ? 0 : 2;
      break;
    }
    input = [...result.history, user(message)];
  }
} finally {
  pawl.close();
}
