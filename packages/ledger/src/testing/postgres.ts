import { execFileSync, type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A throw-away PostgreSQL server on a loopback port. */
export interface Cluster {
  readonly url: string;
  readonly port: number;
  /** The folder of its Unix socket. */
  readonly dir: string;
  /** Shuts the server down, and starts it again after `meanwhile`. */
  restart(meanwhile: () => Promise<unknown>): Promise<void>;
  /** Stops the server at once and removes its files. */
  stop(): Promise<void>;
}

const DEBIAN = "/usr/lib/postgresql";

/** The folder of Debian's PostgreSQL programs, if they are installed. */
export const POSTGRES_BIN: string | undefined = (existsSync(DEBIAN) ? readdirSync(DEBIAN) : [])
  .map((version) => join(DEBIAN, version, "bin"))
  .findLast((bin) => existsSync(join(bin, "initdb")));

/** What to call PostgreSQL in a test's name, so that a skip says why. */
export const POSTGRES: string = POSTGRES_BIN
  ? "PostgreSQL"
  : "PostgreSQL (skipped: Debian's postgresql is not installed)";

/** Starts a server. `files` are written to its data folder, such as a `pg_hba.conf`. */
export async function startPostgres(
  files: Readonly<Record<string, string>> = {},
): Promise<Cluster> {
  const dir = mkdtempSync(join(tmpdir(), "pawl-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) chownSync(dir, user.uid, user.gid);
  const options = { ...user, cwd: dir, env: { LANG: "C.UTF-8" } };
  const setUp = ["-D", "data", "-U", "pawl", "-A", "trust", "--no-sync"];
  execFileSync(`${POSTGRES_BIN}/initdb`, setUp, { ...options, stdio: "pipe" });
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(dir, "data", name), text, { mode: 0o600 });
    if (user) chownSync(join(dir, "data", name), user.uid, user.gid);
  }

  const port = await freePort();
  const listen = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", dir];
  let halt = await serve(listen, options);
  return {
    url: `postgres://pawl:not-a-real-password@127.0.0.1:${port}/postgres`,
    port,
    dir,
    async restart(meanwhile) {
      await halt("SIGINT");
      await meanwhile();
      halt = await serve(listen, options);
    },
    async stop() {
      await halt("SIGQUIT");
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

/** Starts the server, and gives the function that ends it. */
async function serve(
  args: readonly string[],
  options: SpawnOptionsWithoutStdio,
): Promise<(signal: NodeJS.Signals) => Promise<unknown>> {
  const server = spawn(`${POSTGRES_BIN}/postgres`, args, options);
  const exited = once(server, "exit");
  let log = "";
  await new Promise<void>((resolve, reject) => {
    server.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("ready to accept connections")) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)));
  });
  return (signal) => {
    server.kill(signal);
    return exited;
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
