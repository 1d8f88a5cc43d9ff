import type { Config } from "@pawl/config";

/** Whether anybody's answer in Telegram would count. */
export function takesReplies({ notify }: Config): boolean {
  return (notify.telegram?.allowed_users.length ?? 0) > 0;
}
