export { gemini, gemini as adapter } from "./adapter.js";
export { geminiInstaller, geminiInstaller as installer } from "./installer.js";
