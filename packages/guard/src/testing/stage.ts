import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runHook } from "../adapters/hook.js";
import type { Installer } from "../adapters/installer.js";
import type { GuardEvent } from "../events.js";
import type { Host } from "../host.js";
import type { ClientModel, ClientPayloads, ClientReaction } from "./subject.js";

/** A guarded scratch repository, with a client at work in it. */
export interface Stage {
  readonly installer: Installer;
  readonly client: ClientModel;
  readonly payloads: ClientPayloads;
  readonly host: Host;
  /** Where the repository really is. */
  readonly root: string;
  /** A path in the repository, as the recordings would have it. */
  at(file?: string): string;
  /** Moves a payload from the recordings' root to this repository. */
  moved(payload: unknown): string;
  /** The event that the adapter finds in a payload. */
  decode(payload: unknown): GuardEvent | undefined;
  /** Sends a payload through the adapter and the guard, as text if it is text. */
  send(payload: unknown): Promise<ClientReaction>;
  read(file: string): string;
  write(file: string, text: string): void;
}

/** What the stage's gate prints, until `src/sum.js` is mended. */
export const RED_GATE = "The sum is wrong.";
/** How often in a row it may hold an agent. */
export const MAX_HOLDS = 2;

const FILES = {
  "pawl.toml": `[safety]\nprotected_paths = ["tests/"]\n[gate]\niteration = "sh tests/check.sh"\n[stops]\nmax_stop_refusals = ${MAX_HOLDS}\n`,
  "src/sum.js": "source\n",
  "tests/check.sh": `grep -q mended src/sum.js || { echo "${RED_GATE}"; exit 1; }\n`,
  "tests/sum.test.js": "frozen\n",
  "tests/holdout/sum.test.js": "// held out\n",
};

/** Runs a check on a fresh stage, and clears it away. */
export async function withStage(
  installer: Installer,
  client: ClientModel,
  check: (stage: Stage) => Promise<void>,
): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pawl-contract-")));
  try {
    const stage = stageIn(folder, installer, client);
    for (const [file, text] of Object.entries(FILES)) stage.write(file, text);
    execFileSync("git", ["init", "-q", "-b", "work"], { cwd: stage.root, env: stage.host.env });
    await check(stage);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function stageIn(folder: string, installer: Installer, client: ClientModel): Stage {
  const { adapter } = installer;
  const root = join(folder, "work");
  const recordedRoot = client.recordings.root;
  const host: Host = {
    env: { PATH: process.env.PATH, HOME: join(folder, "home"), ...client.env(root) },
    clients: [adapter.settings],
  };
  const moved = (payload: unknown): string =>
    JSON.stringify(payload).replaceAll(recordedRoot, () => JSON.stringify(root).slice(1, -1));
  return {
    installer,
    client,
    payloads: client.payloads,
    host,
    root,
    at: (file = ".") => join(recordedRoot, file),
    moved,
    decode: (payload) => adapter.decode(JSON.parse(moved(payload)), host.env),
    send: async (payload) =>
      client.react(
        await runHook(adapter, typeof payload === "string" ? payload : moved(payload), host),
      ),
    read: (file) => readFileSync(join(root, file), "utf8"),
    write(file, text) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    },
  };
}
