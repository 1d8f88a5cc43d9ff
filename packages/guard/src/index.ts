export type { Request } from "./approvals.js";
export type { UsageReader, UsageRecord } from "./brakes/transcripts.js";
export {
  type Call,
  type CallFiles,
  fileCall,
  mcpCall,
  opaqueCall,
  shellCall,
} from "./embed/calls.js";
export { createGuard, type Guard } from "./embed/create-guard.js";
export type { GuardOptions } from "./embed/options.js";
export type { CallResult } from "./embed/run-call.js";
export type { GuardEvent, Outcome } from "./events.js";
export { type Adapter, type HookReply, runHook } from "./hook.js";
export type { ClientSettings, Env, Host } from "./host.js";
export { type Assessment, assess } from "./judge/assess.js";
export { Payload } from "./payload.js";
export { findPlace, homeOf, type Place, requirePlace } from "./project/place.js";
export { type Project, requireProject } from "./project/project.js";
export { quickHash } from "./quick-hash.js";
export { type ReplyRules, replyTo } from "./reply.js";
export { type HookEntry, type Installer, PROBE_SESSION } from "./setup/installer.js";
export { readSettings } from "./setup/read-settings.js";
export { changesOnly, type ValueChecks } from "./setup/routine-change.js";
export { isPawlHook, parseSettings, pawlHooks, type Settings } from "./setup/settings-file.js";
