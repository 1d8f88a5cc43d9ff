import pg from "pg";
import { splitUrl, transportsTo } from "./tls-settings.js";

type Failure = NodeJS.ErrnoException;

const NO_TLS = "The server does not support SSL connections";
const UNTRUSTED = /CERT|CRL|SIGNATURE|INVALID_(CA|PURPOSE)/;
// A wrong password and a missing database are no better by another way.
const FINAL = ["28P01", "3D000"];

/** Connects in the first way that the URL's `sslmode` allows and the server takes. */
export async function connectPool(url: string, settings: pg.PoolConfig = {}): Promise<pg.Pool> {
  const { rest: connectionString, tls } = splitUrl(url);
  const { host } = new pg.Client({ connectionString, ssl: true });
  const failures: Failure[] = [];
  for (const ssl of transportsTo(host, tls)) {
    const sslnegotiation = tls.sslnegotiation as pg.PoolConfig["sslnegotiation"];
    const pool = newPool({ ...settings, connectionString, ssl, sslnegotiation });
    try {
      (await pool.connect()).release();
      return pool;
    } catch (error) {
      await pool.end();
      failures.push(error as Failure);
      if (!isWorthAnotherWay(error as Failure)) break;
    }
  }
  // That the server has no TLS is no news, where clear text was allowed and failed too.
  const told = failures.filter(({ message }) => failures.length === 1 || message !== NO_TLS);
  throw new Error([...new Set(told.map(explain))].join(". On a second try: "));
}

function newPool(config: pg.PoolConfig): pg.Pool {
  const types = new pg.TypeOverrides();
  // Times and sums are far below 2^53, and the driver would return them as text.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const limits = { max: 2, connectionTimeoutMillis: 10_000, query_timeout: 45_000 };
  const pool = new pg.Pool({ ...limits, ...config, types });
  // A lost connection fails the query that uses it. Unheard, the event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** As in libpq, there is a second try if TLS fails or the server says no, and not if it is away. */
function isWorthAnotherWay(failure: Failure): boolean {
  const { code = "", message } = failure;
  if (failure instanceof pg.DatabaseError) return !FINAL.includes(code);
  return message === NO_TLS || UNTRUSTED.test(code) || code.startsWith("ERR_SSL_");
}

function explain(failure: Failure): string {
  const said = (failure.message || `${failure.code}`).trim().replace(/\.$/, "");
  const fix = fixFor(failure);
  return fix === undefined ? said : `${said}. ${fix}`;
}

function fixFor({ code = "", message }: Failure): string | undefined {
  if (message === NO_TLS) return "Turn TLS on there, or allow clear text with `sslmode=prefer`";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return "Connect by a name that the certificate has, or use `sslmode=verify-ca`";
  if (code.startsWith("ERR_OSSL_")) return "Check `sslcert`, `sslkey` and `sslpassword`";
  if (/client certificate|alert (unknown ca|certificate)/.test(message))
    return "Name a client certificate that the server trusts in `sslcert`, and its key in `sslkey`";
  if (UNTRUSTED.test(code))
    return (
      "Name the root certificate of the server's authority in `sslrootcert`. " +
      "With none, here or in ~/.postgresql, `sslmode=require` encrypts without verifying"
    );
  if (/no encryption|SSL off/.test(message)) return "If it needs TLS, use `sslmode=require`";
  if (/SSL (encryption|on)/.test(message)) return "If it takes no TLS, use `sslmode=disable`";
  return undefined;
}
