import * as z from "zod";
import { secretVariable } from "../fields.js";

const name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@-]{0,63}$/u, "must be one word");

const length = z
  .string()
  .regex(
    /^([1-9]\d{0,4}[smhdw] ?){1,3}$/,
    'must be a length of time, such as "20m", "12h" or "3d"',
  );

const clock = z
  .string()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|off)$/, 'must be a time such as "08:00", or "off"');

const timeZone = z
  .string()
  .refine(isTimeZone, 'must be a time zone, such as "Europe/London", "UTC+1" or "local"');

/** The `[ledger]` table. */
export const ledger = z
  .strictObject({
    agent: name
      .default("agent")
      .describe(
        "The agent's name as an owner of items. It is held at Stop while one of them is in progress.",
      ),
    human: name.default("human").describe("The person to whom items are handed."),
    time_zone: timeZone.default("UTC+1").describe("The zone of dates, digests and daily totals."),
    stages: z
      .record(name, length)
      .default({ research: "2d", ship: "3d", publish: "1d" })
      .describe(
        "The stages, in order. Each gives the time that an item may spend there, unless the item has a due date.",
      ),
    ttl: length.default("3d").describe("The time given to an item with no stage and no due date."),
    remind_after: length
      .default("24h")
      .describe("How long after a person is asked about an item they get one reminder."),
    expire_after: length
      .default("72h")
      .describe("How long after a person is asked about an item its default action is taken."),
    default_action: z
      .string()
      .regex(
        /^(kill|extend-[1-9]\d{0,3}d|transfer-to-\S+)$/,
        'must be "kill", "extend-3d" or "transfer-to-<owner>"',
      )
      .default("kill")
      .describe(
        "What happens to an item when nobody answers in time. An item may name its own action.",
      ),
    snooze: length.default("1d").describe("How long a snooze lasts if no length is given."),
    max_delay: length.default("7d").describe("The longest snooze or automatic extension."),
    max_extensions: z
      .int()
      .min(0)
      .max(100)
      .default(2)
      .describe("How often an item may be extended automatically."),
    max_transfers: z
      .int()
      .min(0)
      .max(100)
      .default(1)
      .describe("How often an item may be transferred without a person."),
    morning_digest: clock.default("08:00").describe("When the morning digest is sent."),
    evening_digest: clock.default("22:00").describe("When the evening digest is sent."),
    board: z
      .string()
      .regex(/^(?!\/|(.*\/)?\.\.(\/|$)).*\.md$/i, "must be a Markdown file inside the repository")
      .default("STATE.md")
      .describe("The page whose board `pawl tick` keeps current, if the page exists."),
    heartbeats: z
      .record(name, length)
      .default({})
      .describe("The jobs that must report in, each with the longest silence allowed."),
    watchdog: length.default("20m").describe("The longest silence allowed to `pawl tick` itself."),
    url_env: secretVariable
      .optional()
      .describe(
        "The variable that holds a PostgreSQL URL. If you name one, it must be set. Otherwise `PAWL_DATABASE_URL` is used, if it is set.",
      ),
    schema: z
      .string()
      .regex(/^[a-z][a-z0-9_]{0,62}$/, "must be lower-case letters, digits and underscores")
      .default("pawl")
      .describe("The PostgreSQL schema. Give each repository its own."),
  })
  .describe("Where to-do items, spend and heartbeats are kept, and how items are escalated.");

function isTimeZone(zone: string): boolean {
  if (/^(local|UTC([+-](0?\d|1[0-4])(:[0-5]\d)?)?)$/.test(zone)) return true;
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: zone }));
  } catch {
    return false;
  }
}
