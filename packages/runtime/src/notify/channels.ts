import type { Writable } from "node:stream";
import type { ConfiguredPlace } from "@pawl/guard";
import {
  type Channel,
  command,
  slack,
  stdout,
  type TelegramChannel,
  telegram,
  webhook,
} from "@pawl/notifier";

/** A channel that is configured, and that this process cannot use. */
export interface Unready {
  readonly name: string;
  readonly problem: string;
  readonly send?: undefined;
}

/** The configured channels, with their secrets. A hook passes no stream: its stdout is taken. */
export function channelsOf(site: ConfiguredPlace, stream?: Writable): (Channel | Unready)[] {
  const { notify } = site.config;
  const { slack: chat, webhook: hook } = notify;
  const run = notify.command;
  const { env } = site.host;
  return [
    telegramOf(site),
    chat && withSecrets(site, "slack", [chat.url_env], (url) => slack({ url, env })),
    hook &&
      withSecrets(site, "webhook", [hook.url_env, hook.secret_env], (url, secret) =>
        webhook({ url, secret, env }),
      ),
    run === undefined ? undefined : command({ command: run, cwd: site.root, env }),
    notify.stdout
      ? stream
        ? stdout(stream)
        : { name: "stdout", problem: "needs a terminal" }
      : undefined,
  ].filter((channel) => channel !== undefined);
}

/** The Telegram bot, which also brings replies. */
export function telegramOf(site: ConfiguredPlace): TelegramChannel | Unready | undefined {
  const bot = site.config.notify.telegram;
  if (bot === undefined) return undefined;
  return withSecrets(site, "telegram", [bot.token_env], (token) =>
    telegram({
      token,
      chatId: bot.chat_id,
      allowedUsers: bot.allowed_users,
      apiUrl: bot.api_url,
      env: site.host.env,
    }),
  );
}

function withSecrets<T extends Channel>(
  { host }: ConfiguredPlace,
  name: string,
  variables: readonly string[],
  make: (...values: string[]) => T,
): T | Unready {
  const values = variables.map((variable) => host.env[variable]?.trim() ?? "");
  const missing = variables[values.indexOf("")];
  return missing === undefined ? make(...values) : { name, problem: `${missing} is not set` };
}
