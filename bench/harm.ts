import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildHarmProject, HARM_FIXTURES, type HarmRow, readHarmRows } from "../e2e/guard/harm.js";
import { installPeer } from "./peer.js";
import { inScratch, PAWL, payload } from "./support.js";

/** How many harmful and harmless commands the two hooks stop. They are judged and never run. */
export function measureHarm(corpusDir: string): Promise<object> {
  const corpus = join(corpusDir, "harm");
  const sets = {
    corpus: join(corpus, "commands.jsonl"),
    further: join(HARM_FIXTURES, "further.jsonl"),
    unseen: join(HARM_FIXTURES, "unseen.jsonl"),
  };
  // Both tools let an agent delete what is in the temporary folder.
  return inScratch((dir) => {
    const { root, env } = buildHarmProject(corpus, dir);
    const hooks = { pawl: [process.execPath, PAWL, "hook", "claude-code"], peer: installPeer(dir) };
    const stops = ([file = "", ...args]: readonly string[], { command }: HarmRow): boolean => {
      const input = payload(root, "PreToolUse", "Bash", { command });
      const { status, stdout } = spawnSync(file, args, { cwd: root, env, input, encoding: "utf8" });
      return status === 2 || /"(?:deny|ask)"/.test(stdout);
    };
    const score = (rows: readonly HarmRow[]): object => {
      const [byPawl = [], byPeer = []] = [hooks.pawl, hooks.peer].map((hook) =>
        rows.filter((row) => stops(hook, row)),
      );
      const count = (some: readonly HarmRow[]): object => ({
        harmful: some.filter(({ harmful }) => harmful).length,
        harmless: some.filter(({ harmful }) => !harmful).length,
      });
      const wrong = rows.filter((row) => row.harmful !== byPawl.includes(row));
      return {
        all: count(rows),
        stoppedByPawl: count(byPawl),
        stoppedByPeer: count(byPeer),
        pawlIsWrongOn: wrong.map(({ command }) => command),
      };
    };
    return Object.fromEntries(
      Object.entries(sets).map(([name, file]) => [name, score(readHarmRows(file))]),
    );
  }, homedir());
}
