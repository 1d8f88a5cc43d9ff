export { currentName } from "./former-names.js";
export type { Ledger, TickReport } from "./ledger.js";
export type { Lease, Leases } from "./nights/lease.js";
export type { Night, NightRecord, QueueItem, Task } from "./nights/night.js";
export { openSharedLeases } from "./nights/shared-leases.js";
export type { Ending } from "./nights/tasks.js";
export { openLedger } from "./open-ledger.js";
export type { DeliveryReport } from "./outbox/deliver.js";
export type { Notice } from "./outbox/outbox.js";
export type { RemoteApproval } from "./outbox/replies.js";
export type { PostDetails, PostDraft } from "./posts.js";
export { withBoard } from "./reports/board.js";
export type { DigestName } from "./reports/digest.js";
export { describeMetric } from "./reports/rubric.js";
export { DEFAULT_RULES, longestOverrun, type Rules } from "./rules.js";
export type { Spending } from "./spend.js";
export type { Location } from "./storage/open.js";
export type { Heartbeat, OutboxMessage, Post, SpendRecord } from "./storage/schema.js";
export { formatTime } from "./time/calendar.js";
export { formatDuration, parseDuration } from "./time/duration.js";
export { parseWhen } from "./time/when.js";
export type { KeyedDraft } from "./todo/add.js";
export { BODY_LIMIT, type Draft, TITLE_LIMIT } from "./todo/create.js";
export { describeClock, nameTodo } from "./todo/describe.js";
export type { Evidence, Move } from "./todo/move.js";
export type { Added } from "./todo/store.js";
export {
  type Actor,
  isUnfinished,
  type Refused,
  STATUSES,
  type Status,
  type Step,
  shortId,
  type Todo,
} from "./todo/todo.js";
