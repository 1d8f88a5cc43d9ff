export { adapter } from "./adapter.js";
export { agent } from "./headless/agent.js";
export { installer } from "./installer.js";
