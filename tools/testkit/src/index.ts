export { bash, claudePayload, hook, PAWL, pawl, type Ran } from "./pawl.js";
export { PROXIED_URL, startProxy } from "./proxy.js";
export { type Repo, repoAt, scratchDir, scratchRepo } from "./scratch.js";
