import { isUtf8 } from "node:buffer";
import {
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { PawlError } from "@pawl/core";
import type { ConfiguredPlace } from "@pawl/guard";
import type { Ledger } from "@pawl/ledger";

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
    const exists = existsSync(boardPath(site));
    const path = exists ? realpathSync(boardPath(site)) : boardPath(site);
    // `tick` runs outside the guard, so a link must not turn it against some other file.
    if (exists && path !== join(realpathSync(site.root), name)) {
      throw new PawlError(`${name} is reached through a link. Name the real file in ledger.board.`);
    }
    const bytes = exists ? readFileSync(path) : Buffer.alloc(0);
    if (!isUtf8(bytes)) throw new PawlError(`${name} is not UTF-8. Save it as UTF-8.`);
    const page = withBoard(bytes.toString(), board);
    if (page === bytes.toString()) return false;
    const temporary = `${path}.${process.pid}.tmp`;
    writeFileSync(temporary, page, { flag: "wx", mode: exists ? statSync(path).mode : 0o666 });
    renameSync(temporary, path);
    return true;
  });
}
