import { createHash, createHmac } from "node:crypto";
import { type Channel, type Connection, type Message, SENT } from "./channel.js";
import { failure, post } from "./http.js";
import { paced } from "./pace.js";

/** Where to post, and the secret that signs each request. */
export interface WebhookOptions extends Connection {
  readonly url: string;
  /** `whsec_` and base64, as Standard Webhooks has it. Any other text is used as it is. */
  readonly secret: string;
}

/** Posts JSON that any Standard Webhooks library can verify. */
export function webhook(options: WebhookOptions): Channel {
  const { url, secret } = options;
  const pace = paced(0, options);
  return {
    name: "webhook",
    send: (message) =>
      pace(async () => {
        const body = payloadOf(message);
        const answer = await post({ url, body, headers: signed(message, body, secret) }, options);
        if (answer.status >= 200 && answer.status < 300) return SENT;
        // Not 400: many receivers answer so to a wrong secret, which a person can mend.
        return failure(answer, [url, secret], answer.status === 413 || answer.status === 422);
      }),
  };
}

/** The JSON that a webhook receives. */
function payloadOf({ key, kind, text }: Message): string {
  return JSON.stringify({ version: 1, key, kind, text });
}

function signed({ key }: Message, body: string, secret: string): Record<string, string> {
  // A key may hold a dot, or text that no header can carry.
  const id = `msg_${createHash("sha256").update(key).digest("hex").slice(0, 32)}`;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const bytes = secret.startsWith("whsec_") ? Buffer.from(secret.slice(6), "base64") : secret;
  const signature = createHmac("sha256", bytes)
    .update(`${id}.${timestamp}.${body}`)
    .digest("base64");
  return {
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}
