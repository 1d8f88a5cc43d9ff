export { claudeCode, claudeCode as adapter } from "./adapter.js";
export { agent, claudeCodeAgent } from "./headless/agent.js";
export { claudeCodeInstaller, claudeCodeInstaller as installer } from "./installer.js";
export { readToolCalls } from "./tool-calls.js";
export { toToolCall } from "./tools.js";
