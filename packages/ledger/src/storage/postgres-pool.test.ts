import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { scratchDir } from "@pawl/testkit";
import { sql } from "kysely";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { type Cluster, POSTGRES, POSTGRES_BIN, startPostgres } from "../testing/postgres.js";
import { openStorage } from "./open.js";

const PASSWORD = "not-a-real-password";
const HOW =
  "select case when ssl then 'tls' else 'clear' end as how from pg_stat_ssl where pid = pg_backend_pid()";
const HBA = `local all all trust
hostssl all tls_only all trust
hostnossl all clear_only all trust
hostssl all holder all cert
host all pawl all trust
host all other all scram-sha-256
`;

describe.skipIf(!POSTGRES_BIN)(`TLS to ${POSTGRES}`, () => {
  let certs = "";
  let on: Cluster;
  let off: Cluster;

  function certify(name, subject, ...more) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"];
    const files = ["-keyout", `${name}.key`, "-out", `${name}.crt`, "-subj", `/CN=${subject}`];
    execFileSync("openssl", ["req", "-x509", ...key, ...files, ...more], {
      cwd: certs,
      stdio: "pipe",
    });
  }

  beforeAll(async () => {
    certs = mkdtempSync(`${tmpdir()}/pawl-certs-`);
    const signed = ["-CA", "ca.crt", "-CAkey", "ca.key"];
    certify("ca", "Ours");
    certify("stranger", "Theirs");
    certify("server", "127.0.0.1", ...signed, "-addext", "subjectAltName=DNS:db.example");
    certify("client", "holder", ...signed);
    const lock = [
      "pkey",
      "-in",
      "client.key",
      "-out",
      "locked.key",
      "-aes128",
      "-passout",
      "pass:a+b",
    ];
    execFileSync("openssl", lock, { cwd: certs });
    const files = ["ca.crt", "server.crt", "server.key"].map((name) => [
      name,
      readFileSync(`${certs}/${name}`, "utf8"),
    ]);
    on = await startPostgres({
      ...Object.fromEntries(files),
      "pg_hba.conf": HBA,
      "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'ca.crt'\n",
    });
    off = await startPostgres();
    const roles = ["tls_only", "clear_only", "holder", "other"].map(
      (name) => `create role ${name} login superuser password 'another';`,
    );
    execFileSync(`${POSTGRES_BIN}/psql`, [on.url, "-Xc", roles.join("")], { env: {} });
  }, 120_000);
  afterAll(async () => {
    await Promise.all([on?.stop(), off?.stop()]);
    rmSync(certs, { recursive: true });
  });
  afterEach(() => vi.unstubAllEnvs());

  /** How Pawl and psql each connect. `CERTS` stands for the folder of the certificates. */
  async function connect(query, { user = "pawl", host = "127.0.0.1", tls = true, ...more } = {}) {
    const { port, dir } = tls ? on : off;
    const filled = (text) =>
      text.replaceAll("CERTS", certs).replace("SOCKET", encodeURIComponent(dir));
    const at = host ? `${host}:${port}/postgres?` : `/postgres?port=${port}&`;
    const url = filled(`postgres://${user}:${PASSWORD}@${at}${query}`);
    const env = { HOME: scratchDir() };
    for (const [name, value] of Object.entries(more.env ?? {})) env[name] = filled(value);
    for (const [name, from] of Object.entries(more.home ?? {}))
      cpSync(`${certs}/${from}`, `${env.HOME}/.postgresql/${name}`);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);

    const reference = spawnSync(`${POSTGRES_BIN}/psql`, [url, "-XAtwc", HOW], { env });
    const psql = reference.status === 0 ? `${reference.stdout}`.trim() : "refused";
    try {
      const storage = await openStorage({ url });
      const { rows } = await sql.raw(HOW).execute(storage.db).finally(storage.close);
      return { psql, pawl: rows[0].how };
    } catch (error) {
      expect(error.message).not.toContain(PASSWORD);
      return { psql, pawl: error.message };
    }
  }

  const OURS = "sslrootcert=CERTS/ca.crt";
  const THEIRS = "sslrootcert=CERTS/stranger.crt";
  const CLIENT = "sslcert=CERTS/client.crt&sslkey=CERTS";

  test.each([
    ["", {}, "tls"],
    ["", { tls: false }, "clear"],
    ["sslmode=disable", {}, "clear"],
    ["sslmode=allow", {}, "clear"],
    ["sslmode=allow", { user: "tls_only" }, "tls"],
    ["sslmode=prefer&application_name=a%20b", {}, "tls"],
    ["sslmode=prefer", { user: "clear_only" }, "clear"],
    [`sslmode=prefer&${THEIRS}`, {}, "clear"],
    ["sslmode=require", {}, "tls"],
    ["ssl=true", {}, "tls"],
    [`sslmode=require&${OURS}`, { host: "localhost" }, "tls"],
    [`sslmode=verify-ca&${OURS}`, { host: "localhost" }, "tls"],
    [`sslmode=verify-full&${OURS}`, {}, "tls"],
    ["sslmode=verify-full", { home: { "root.crt": "ca.crt" } }, "tls"],
    ["", { env: { PGSSLMODE: "verify-full", PGSSLROOTCERT: "CERTS/ca.crt" } }, "tls"],
    ["", { env: { PGSSLMODE: "disable" } }, "clear"],
    ["sslmode=require", { env: { PGSSLMODE: "disable" } }, "tls"],
    [`${CLIENT}/client.key`, { user: "holder" }, "tls"],
    [`${CLIENT}/locked.key&sslpassword=a+b`, { user: "holder" }, "tls"],
    [
      "",
      { user: "holder", home: { "postgresql.crt": "client.crt", "postgresql.key": "client.key" } },
      "tls",
    ],
    ["sslmode=verify-full", { host: "SOCKET" }, "clear"],
    ["sslmode=require&host=SOCKET", { host: "" }, "clear"],
  ])("?%s with %j connects as psql does: %s", async (query, setUp, how) => {
    expect(await connect(query, setUp)).toEqual({ psql: how, pawl: how });
  });

  test.each([
    ["sslmode=disable", { user: "tls_only" }, "use `sslmode=require`"],
    ["sslmode=require", { user: "clear_only" }, "use `sslmode=disable`"],
    ["sslmode=require", { tls: false }, "`sslmode=prefer`"],
    ["", { tls: false, env: { PGSSLMODE: "require" } }, "`sslmode=prefer`"],
    [`sslmode=require&${THEIRS}`, {}, "in `sslrootcert`"],
    ["sslmode=require", { home: { "root.crt": "stranger.crt" } }, "~/.postgresql"],
    ["sslmode=verify-ca", {}, "needs a root certificate"],
    [`sslmode=verify-ca&${THEIRS}`, {}, "in `sslrootcert`"],
    ["sslmode=verify-full", {}, "in `sslrootcert`"],
    [`sslmode=verify-full&${OURS}`, { host: "localhost" }, "use `sslmode=verify-ca`"],
    ["sslmode=require", { user: "holder" }, "in `sslcert`"],
    ["sslmode=require&sslcert=CERTS/client.crt", {}, "in `sslkey`"],
    [`sslmode=require&${CLIENT}/locked.key&sslpassword=no`, {}, "`sslpassword`"],
    ["sslmode=required", {}, "`sslmode` cannot be `required`. Set `sslmode` to one of disable, "],
    ["", { env: { PGSSLMODE: "on" } }, "PGSSLMODE cannot be `on`"],
    ["", { user: "other" }, /opened: password authentication failed for user "other"\.$/],
  ])("?%s with %j is refused as by psql, and the fix is named", async (query, setUp, fix) => {
    const { psql, pawl } = await connect(query, setUp);
    expect(psql).toBe("refused");
    expect(pawl).toMatch(fix);
  });

  // `system` is new in libpq 16, and the last two are Pawl's own.
  test.each([
    ["sslrootcert=system", { env: { SSL_CERT_FILE: "CERTS/ca.crt" } }, /^tls$/],
    ["sslrootcert=system", {}, "in `sslrootcert`"],
    ["sslrootcert=system&sslmode=require", {}, "needs `sslmode=verify-full`"],
    ["sslmode=no-verify", {}, /^tls$/],
    ["sslmode=require&sslrootcert=CERTS/typo.crt", {}, "`sslrootcert` could not be read"],
  ])("?%s with %j: %s", async (query, setUp, said) => {
    expect((await connect(query, setUp)).pawl).toMatch(said);
  });
});

test.each(["12/34", "12#34", "12?34"])("the bare password %s is not shown", async (password) => {
  await expect(
    openStorage({ url: `postgres://localhost:${password}@127.0.0.1/db` }),
  ).rejects.toThrow(/^The ledger's URL must look like \D+5432\D+$/);
});
