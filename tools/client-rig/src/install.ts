import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";

/** The clients that the rig can run. */
export const CLIENTS = [
  "claude",
  "old-claude",
  "codex",
  "gemini",
  "copilot",
  "opencode",
  "qwen",
] as const;
export type Client = (typeof CLIENTS)[number];

const PACKAGES: Readonly<Record<Client, string>> = {
  claude: "@anthropic-ai/claude-code@2.1.358",
  // The last version that drops a settings file for an event it does not know.
  "old-claude": "@anthropic-ai/claude-code@2.1.100",
  codex: "@openai/codex@0.177.3",
  gemini: "@google/gemini-cli@0.72.0",
  copilot: "@github/copilot@1.0.102",
  // The binary of `opencode-ai`, which would bring more builds of it along.
  opencode: `opencode-linux-${process.arch}@1.19.5`,
  // Later versions need Node 22.
  qwen: "@qwen-code/qwen-code@0.15.10",
};

/** Downloads a client once, into a cache that all of this user's checkouts share. */
export function installClient(client: Client): void {
  const folder = cacheFolder(client);
  if (fs.existsSync(folder)) return;
  const staging = fs.mkdtempSync(`${folder}-`);
  try {
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", "--prefix", staging, ...flags, PACKAGES[client]], {
      cwd: staging,
      stdio: ["ignore", "ignore", "inherit"],
    });
    // A client may be run as another user.
    fs.chmodSync(staging, 0o755);
    fs.renameSync(staging, folder);
  } catch (error) {
    // Another run may have finished the same download first.
    if (!fs.existsSync(folder)) throw error;
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** The path of a file in an installed client's `node_modules`. */
export function installedFile(client: Client, file: string): string {
  const folder = cacheFolder(client);
  // Anyone can write to the temporary folder, and what is there is about to be run.
  if (fs.lstatSync(folder, { throwIfNoEntry: false })?.uid !== userInfo().uid) {
    throw new Error(`${folder} is missing or not yours. Run through tools/client-rig/isolated.`);
  }
  return join(folder, "node_modules", file);
}

function cacheFolder(client: Client): string {
  const version = PACKAGES[client].split("@").at(-1);
  return join(tmpdir(), `pawl-client-${userInfo().uid}-${client}-${version}`);
}
