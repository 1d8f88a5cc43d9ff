import { DAY, HOUR, MINUTE } from "./time/duration.js";

/** A step of the pipeline, and how long an item with no due date may stay in it. */
interface Stage {
  readonly name: string;
  readonly ttl: number;
}

/** Names, time zone and timings. Lengths are milliseconds. */
export interface Rules {
  readonly agent: string;
  readonly human: string;
  /** Other names of the two, which stored items may have as their owner. */
  readonly aliases: { readonly agent?: string; readonly human?: string };
  /** An IANA name, a fixed offset such as `UTC+1`, or `local`. */
  readonly timeZone: string;
  /** In order. An agent moves items forward only. */
  readonly stages: readonly Stage[];
  /** The TTL of an item that has no stage. */
  readonly ttl: number;
  readonly remindAfter: number;
  readonly expireAfter: number;
  readonly snooze: number;
  /** The longest snooze or `extend-<N>d`. */
  readonly maxDelay: number;
  readonly maxExtensions: number;
  readonly maxTransfers: number;
  readonly defaultAction: string;
  /** Whether only a receipt counts as evidence. */
  readonly requireReceipt: boolean;
  /** Whether a person can answer in Telegram, so that a message may say how. */
  readonly takesReplies: boolean;
  /** Local times as `HH:MM`. Null sends none. */
  readonly morningDigest: string | null;
  readonly eveningDigest: string | null;
  /** How long each job may stay silent. */
  readonly heartbeats: Readonly<Record<string, number>>;
  /** How long `tick` itself may stay silent. */
  readonly watchdog: number;
}

/** The zone and the timings are loop-pilot's, where it has one. */
export const DEFAULT_RULES: Rules = {
  agent: "agent",
  human: "human",
  aliases: {},
  timeZone: "UTC+1",
  stages: [
    { name: "research", ttl: 2 * DAY },
    { name: "ship", ttl: 3 * DAY },
    { name: "publish", ttl: DAY },
  ],
  ttl: 3 * DAY,
  remindAfter: 24 * HOUR,
  expireAfter: 72 * HOUR,
  snooze: DAY,
  maxDelay: 7 * DAY,
  maxExtensions: 2,
  maxTransfers: 1,
  defaultAction: "kill",
  requireReceipt: false,
  takesReplies: false,
  morningDigest: "08:00",
  eveningDigest: "22:00",
  heartbeats: {},
  watchdog: 20 * MINUTE,
};

/** The rules with some changed. An undefined value keeps the default. */
export type RuleChanges = { readonly [K in keyof Rules]?: Rules[K] | undefined };

export function rulesWith(changes: RuleChanges = {}): Rules {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...DEFAULT_RULES, ...Object.fromEntries(given) };
}

export function ttlOf(stage: string | null, rules: Rules): number {
  return rules.stages.find(({ name }) => name === stage)?.ttl ?? rules.ttl;
}

/**
 * The longest that an item can outlive its first due date when no person acts,
 * given that ticks are never more than `gap` apart.
 */
export function longestOverrun(rules: Rules, gap: number): number {
  const longestTtl = Math.max(rules.ttl, ...rules.stages.map(({ ttl }) => ttl));
  // Each of these can come at the last moment before a kill, and starts one more round.
  const reprieves = [
    ...rules.stages.map(({ ttl }) => ttl),
    rules.maxDelay,
    ...Array<number>(rules.maxExtensions).fill(rules.maxDelay),
    ...Array<number>(rules.maxTransfers).fill(longestTtl),
  ];
  const round = gap + rules.expireAfter + gap;
  return reprieves.reduce((total, length) => total + length + round, round);
}
