import { type Channel, type Connection, SENT, type SendResult } from "./channel.js";
import { type Answer, failure, post } from "./http.js";
import { escapeAngles, type Markup, renderParts } from "./markup.js";
import { paced } from "./pace.js";

/** A bot and the chat that it writes to. */
export interface TelegramOptions extends Connection {
  readonly token: string;
  readonly chatId: string | number;
  /** The users whose replies count. With none, no reply is read. */
  readonly allowedUsers?: readonly number[] | undefined;
  /** `https://api.telegram.org` by default. */
  readonly apiUrl?: string | undefined;
}

/** What an allowed user wrote in the chat. */
export interface TelegramReply {
  /** The same if the reply is read again. */
  readonly key: string;
  readonly from: string;
  readonly text: string;
}

/** A channel that can also listen. */
export interface TelegramChannel extends Channel {
  /**
   * Hands over each new reply, and only then tells Telegram to forget it, so a crash repeats a
   * reply and never loses one. Returns the problem, if Telegram could not be read.
   */
  readReplies(handle: (reply: TelegramReply) => Promise<void>): Promise<string | undefined>;
}

interface Update {
  readonly update_id: number;
  readonly message?: {
    readonly text?: string;
    readonly from?: { readonly id: number };
    readonly chat: { readonly id: number; readonly username?: string };
    readonly forward_origin?: unknown;
  };
}

interface Envelope {
  readonly ok?: boolean;
  readonly result?: unknown;
  readonly description?: string;
  readonly parameters?: { readonly retry_after?: number; readonly migrate_to_chat_id?: number };
}

// https://core.telegram.org/bots/api#html-style. Past 100 entities Telegram drops the formatting,
// and would turn a URL or an @name in a title into a link.
const HTML: Markup = {
  limit: 4096,
  spanLimit: 90,
  render: ({ text, code }) => (code ? `<code>${escapeAngles(text)}</code>` : escapeAngles(text)),
};

/** Any other 400, such as "chat not found", is a fault in the set-up that a person can mend. */
const BAD_MESSAGE =
  /too long|can't parse entities|text is empty|must be non-empty|encoded in utf-8/i;

/** Sends through a Telegram bot. A long message goes in several parts. */
export function telegram(options: TelegramOptions): TelegramChannel {
  const { chatId, allowedUsers = [] } = options;
  // One message a second in a chat, and twenty a minute in a group, whose id is negative.
  const pace = paced(/^[-@]/.test(String(chatId)) ? 3000 : 1000, options);
  const sendPart = async (text: string): Promise<SendResult> => {
    const body = { chat_id: chatId, text, parse_mode: "HTML" };
    const quiet = { link_preview_options: { is_disabled: true } };
    return (await call(options, "sendMessage", { ...body, ...quiet })).outcome;
  };
  return {
    name: "telegram",
    async send({ text }) {
      for (const part of renderParts(text, HTML)) {
        const result = await pace(() => sendPart(part));
        if (result.kind !== "sent") return result;
      }
      return SENT;
    },
    async readReplies(handle) {
      // No offset is stored: after a quiet week Telegram numbers its updates anew, at random.
      let offset: number | undefined;
      for (let page = 0; allowedUsers.length > 0 && page < 20; page++) {
        const query = { offset, timeout: 0, allowed_updates: ["message"] };
        const { outcome, result } = await call(options, "getUpdates", query);
        if (outcome.kind !== "sent") return outcome.problem;
        if (!Array.isArray(result) || result.length === 0) break;
        for (const update of result as Update[]) {
          const reply = replyIn(update, options);
          if (reply !== undefined) await handle(reply);
          offset = update.update_id + 1;
        }
      }
      return undefined;
    },
  };
}

function replyIn(update: Update, options: TelegramOptions): TelegramReply | undefined {
  const { text, from, chat, forward_origin: forwarded } = update.message ?? {};
  // Forwarded words are someone else's.
  if (text === undefined || from === undefined || forwarded !== undefined) return undefined;
  const inChat = [String(chat?.id), `@${chat?.username}`].includes(String(options.chatId));
  if (!inChat || !options.allowedUsers?.includes(from.id)) return undefined;
  return { key: `telegram:${update.update_id}`, from: `telegram:${from.id}`, text };
}

async function call(
  { token, apiUrl = "https://api.telegram.org", ...connection }: TelegramOptions,
  method: string,
  parameters: object,
): Promise<{ outcome: SendResult; result?: unknown }> {
  const url = `${apiUrl.replace(/\/+$/, "")}/bot${token}/${method}`;
  const answer = await post({ url, body: JSON.stringify(parameters) }, connection);
  const { ok, result, description = answer.body, parameters: extra } = envelopeOf(answer);
  if (ok === true) return { outcome: SENT, result };
  const moved = extra?.migrate_to_chat_id;
  const body = moved === undefined ? description : `${description}. Set chat_id to ${moved}.`;
  const retryAfter =
    extra?.retry_after === undefined ? answer.retryAfter : extra.retry_after * 1000;
  const final = answer.status === 400 && BAD_MESSAGE.test(description);
  return { outcome: failure({ ...answer, body, retryAfter }, [token], final) };
}

function envelopeOf({ body }: Answer): Envelope {
  try {
    return JSON.parse(body) ?? {};
  } catch {
    // A gateway in front of the API answers in HTML.
    return {};
  }
}
