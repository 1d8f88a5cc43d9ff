export type { FlagChange, Flags } from "./flags.js";
export type { Heartbeats } from "./heartbeats.js";
export { type Ledger, type LedgerOptions, openLedger, type TickReport } from "./ledger.js";
export type { Courier, DeliveryReport, SendResult } from "./outbox/deliver.js";
export type { Notice, Outbox } from "./outbox/outbox.js";
export type { RemoteApproval, Replies, Reply } from "./outbox/replies.js";
export type { PostDetails, PostDraft, PostStats, Posts } from "./posts.js";
export { withBoard } from "./reports/board.js";
export type { DigestName } from "./reports/digest.js";
export type { Reports, StatusReport } from "./reports/reports.js";
export { describeMetric, type Grade, type Metric } from "./reports/rubric.js";
export {
  DEFAULT_RULES,
  longestOverrun,
  type RuleChanges,
  type Rules,
  type Stage,
} from "./rules.js";
export type { Spend, SpendFilter, Spending, SpendTotal } from "./spend.js";
export type { Location } from "./storage/open.js";
export type { Flag, Heartbeat, OutboxMessage, Post, SpendRecord } from "./storage/schema.js";
export { formatTime } from "./time/calendar.js";
export { formatDuration, parseDuration } from "./time/duration.js";
export { parseWhen, type WhenContext } from "./time/when.js";
export type { Draft } from "./todo/create.js";
export { describeClock, nameTodo } from "./todo/describe.js";
export type { Evidence, Move } from "./todo/move.js";
export type { TodoFilter, Todos } from "./todo/store.js";
export {
  type Actor,
  type Refused,
  STATUSES,
  type Status,
  type Step,
  shortId,
  type Todo,
  type TodoEvent,
} from "./todo/todo.js";
export type { ImportReport } from "./transfer/import.js";
