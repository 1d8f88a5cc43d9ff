import { messageOf } from "@pawl/core";
import type { Extension } from "@pawl/guard";
import { markRead, readNews } from "../notify/news.js";
import { hasLedger } from "./location.js";

/** The ledger's part in a session. The database's code is loaded only if there is a ledger. */
export const ledgerExtension: Extension = {
  async sessionStart(turn) {
    try {
      return hasLedger(turn.project)
        ? await (await import("./turn.js")).briefAgent(turn)
        : undefined;
    } catch (error) {
      return `Tell the user: the ledger could not be checked. ${messageOf(error)}`;
    }
  },

  async stop(turn) {
    try {
      if (!hasLedger(turn.project)) return { kind: "clear" };
      return await (await import("./turn.js")).checkStop(turn);
    } catch (error) {
      return {
        kind: "unfinished",
        summary: `the ledger could not be checked. ${messageOf(error)}`,
      };
    }
  },

  // If this fails, the bookmark has not moved, and the next tick finds the same news.
  async stopped(turn) {
    const news = readNews(turn.project);
    const { telegram, slack, webhook, command } = turn.project.config.notify;
    const canSend = Boolean(telegram ?? slack ?? webhook ?? command) && hasLedger(turn.project);
    if (!canSend && news.notices.length + news.answered.length === 0) markRead(turn.project, news);
    else await (await import("./turn.js")).sendNews(turn, news);
  },
};
