export type { Proof } from "./description.js";
export { fetchBranches } from "./fetch.js";
export type { Forge, Issue, Proposal, PullRequest } from "./forge/forge.js";
export { type ForgeSite, openForge } from "./forge/open-forge.js";
export { openPublisher, type Publication, type Publisher, pushUnproved } from "./publish.js";
export { requirePushable } from "./push.js";
export { nameRepository } from "./repository-name.js";
export { type Task, taskOfEvent, taskOfIssue } from "./task.js";
