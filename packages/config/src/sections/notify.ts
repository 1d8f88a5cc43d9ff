import * as z from "zod";
import { secretVariable, text } from "../fields.js";

const url = z.string().regex(/^https?:\/\/\S+$/, "must be a URL");

const telegram = z.strictObject({
  chat_id: z.union([z.int(), text]).describe("The chat that the bot writes to."),
  allowed_users: z
    .array(z.int())
    .default([])
    .describe(
      "The ids of the users whose replies are applied. If the list is empty, replies are not read.",
    ),
  token_env: secretVariable
    .default("TELEGRAM_BOT_TOKEN")
    .describe("The variable with the bot's token."),
  api_url: url.default("https://api.telegram.org").describe("The Bot API server."),
});

const slack = z.strictObject({
  url_env: secretVariable
    .default("SLACK_WEBHOOK_URL")
    .describe("The variable with the webhook's URL."),
});

const webhook = z.strictObject({
  url_env: secretVariable
    .default("PAWL_WEBHOOK_URL")
    .describe("The variable with the URL to post to."),
  secret_env: secretVariable
    .default("PAWL_WEBHOOK_SECRET")
    .describe("The variable with the signing key."),
});

/** The `[notify]` table. */
export const notify = z
  .strictObject({
    telegram: telegram.optional().describe("Send through a Telegram bot, and read its replies."),
    slack: slack.optional().describe("Post to a Slack incoming webhook."),
    webhook: webhook.optional().describe("Post signed JSON to a URL."),
    command: text.optional().describe("A shell command that gets each message on stdin."),
    stdout: z.boolean().default(false).describe("Print messages when `pawl tick` runs."),
  })
  .describe("How a person is told that they are needed.");
