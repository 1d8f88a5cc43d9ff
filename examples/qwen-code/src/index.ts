export { adapter } from "./adapter.js";
export { agent } from "./agent.js";
export { installer } from "./installer.js";
