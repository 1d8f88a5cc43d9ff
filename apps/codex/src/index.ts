export { codex, codex as adapter } from "./adapter.js";
export { agent, codexAgent } from "./headless/agent.js";
export { codexInstaller, codexInstaller as installer } from "./installer.js";
