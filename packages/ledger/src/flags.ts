import { checkName, checkText, optionalText } from "./input.js";
import type { Context, Flag } from "./storage/schema.js";

/** Who turns a flag, and why. */
interface FlagChange {
  readonly actor: string;
  readonly reason?: string | undefined;
}

/** Shared switches, such as a pause. */
export interface Flags {
  set(name: string, change: FlagChange): Promise<Flag>;
  clear(name: string, change: FlagChange): Promise<Flag>;
  /** The flag's last change, so a reader can tell "cleared since" from "never set". */
  read(name: string): Promise<Flag | undefined>;
}

export function flagsOf({ storage, clock }: Context): Flags {
  const turn = (name: string, state: Flag["state"], change: FlagChange): Promise<Flag> =>
    storage.write(async (db) => {
      const flag = {
        name: checkName("flag's name", name),
        state,
        actor: checkText("actor", change.actor),
        reason: optionalText("reason", change.reason),
        at: clock(),
      };
      await db
        .insertInto("flags")
        .values(flag)
        .onConflict((conflict) => conflict.column("name").doUpdateSet(flag))
        .execute();
      return flag;
    });
  return {
    set: (name, change) => turn(name, "set", change),
    clear: (name, change) => turn(name, "clear", change),
    read: (name) =>
      storage.db.selectFrom("flags").selectAll().where("name", "=", name).executeTakeFirst(),
  };
}
