import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { decodeText, PawlError } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";
import { saveFile, statIfAny } from "@pawl/state";

/** The page that holds the board. */
export function boardPath({ root, config }: ConfiguredPlace): string {
  return join(root, config.ledger.board);
}

/** Brings the page's board up to date, and makes the page if need be. False if it was current. */
export async function writeBoard(site: ConfiguredPlace, ledger: Ledger): Promise<boolean> {
  const { withBoard } = await import("@pawl/ledger");
  const board = await ledger.reports.board();
  const name = site.config.ledger.board;
  return site.state.locked(() => {
    const exists = statIfAny(boardPath(site)) !== undefined;
    const path = existsSync(boardPath(site)) ? realpathSync(boardPath(site)) : boardPath(site);
    // `tick` runs outside the guard, so a link must not turn it against some other file.
    if (exists && (!existsSync(path) || path !== join(realpathSync(site.root), name))) {
      throw new PawlError(`${name} is reached through a link. Name the real file in ledger.board.`);
    }
    const before = exists ? decodeText(readFileSync(path), name) : "";
    const page = withBoard(before, board);
    if (page === before) return false;
    saveFile(path, page);
    return true;
  });
}
