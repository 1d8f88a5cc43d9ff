import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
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
    const bytes = exists ? readFileSync(path) : Buffer.alloc(0);
    if (!isUtf8(bytes)) throw new PawlError(`${name} is not UTF-8. Save it as UTF-8.`);
    const page = withBoard(bytes.toString(), board);
    if (page === bytes.toString()) return false;
    saveFile(path, page);
    return true;
  });
}
