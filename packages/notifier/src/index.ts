export type { Channel, Connection, Message, SendResult, Timing } from "./channel.js";
export { type CommandOptions, command } from "./command.js";
export { type SlackOptions, slack } from "./slack.js";
export { stdout } from "./stdout.js";
export {
  type TelegramChannel,
  type TelegramOptions,
  type TelegramReply,
  telegram,
} from "./telegram.js";
export { type WebhookOptions, webhook } from "./webhook.js";
