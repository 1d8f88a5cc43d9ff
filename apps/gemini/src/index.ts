export { gemini, gemini as adapter } from "./adapter.js";
export { agent, geminiAgent } from "./headless/agent.js";
export { geminiInstaller, geminiInstaller as installer } from "./installer.js";
