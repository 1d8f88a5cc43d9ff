import { type Channel, type Connection, SENT } from "./channel.js";
import { failure, post } from "./http.js";
import { escapeAngles, type Markup, renderParts } from "./markup.js";
import { paced } from "./pace.js";

/** An incoming webhook. Its URL is the secret. */
export interface SlackOptions extends Connection {
  readonly url: string;
}

const MOST_BLOCKS = 50;

// A section holds 3,000 characters. Slack has no escape for a backtick, so one inside a span
// becomes the look-alike U+02CB.
const MRKDWN: Markup = {
  limit: 3000,
  spanLimit: Number.POSITIVE_INFINITY,
  render({ text, code }) {
    const escaped = escapeAngles(text);
    return code ? `\`${escaped.replaceAll("`", "\u02CB")}\`` : escaped;
  },
};

/** Other errors, such as `channel_is_archived`, are faults in the set-up that a person can mend. */
const BAD_MESSAGE = /^(invalid_payload|invalid_blocks|no_text)/;

/** Posts to a Slack channel. */
export function slack(options: SlackOptions): Channel {
  const { url } = options;
  const pace = paced(1000, options);
  return {
    name: "slack",
    async send({ text }) {
      const parts = renderParts(text, MRKDWN);
      for (let from = 0; from < parts.length; from += MOST_BLOCKS) {
        const body = JSON.stringify(payloadOf(parts.slice(from, from + MOST_BLOCKS)));
        const result = await pace(async () => {
          const answer = await post({ url, body }, options);
          if (answer.status === 200) return SENT;
          const secrets = [url, url.split("/").at(-1) ?? ""];
          return failure(answer, secrets, answer.status === 400 && BAD_MESSAGE.test(answer.body));
        });
        if (result.kind !== "sent") return result;
      }
      return SENT;
    },
  };
}

function payloadOf(parts: readonly string[]): object {
  return {
    // Shown in notifications.
    text: parts[0]?.split("\n")[0],
    // Without `verbatim`, Slack would turn "@channel" into a mention.
    blocks: parts.map((text) => ({
      type: "section",
      text: { type: "mrkdwn", verbatim: true, text },
    })),
    unfurl_links: false,
    unfurl_media: false,
  };
}
