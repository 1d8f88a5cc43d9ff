import { X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate } from "node:tls";
import { messageOf } from "@pawl/core";
import { quote } from "@pawl/text";

/** One way to connect: with these TLS options, or in clear text. */
export type Transport = ConnectionOptions | false;

/** The TLS parameters of a URL, by libpq's names. */
type TlsParameters = Readonly<Record<string, string | undefined>>;

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
type Mode = (typeof MODES)[number];

// What the `ssl` parameter and node-postgres's own mode stand for, as URLs are shared with apps.
const SYNONYMS: Readonly<Record<string, Mode>> = {
  true: "require",
  1: "require",
  "no-verify": "require",
  false: "disable",
  0: "disable",
};

/**
 * Takes the TLS parameters out of a URL, so that the driver does not read them. Even with
 * `uselibpqcompat` it knows no `allow`, no second try, no `system`, and no file named elsewhere.
 */
export function splitUrl(url: string): { readonly rest: string; readonly tls: TlsParameters } {
  const [, base, query = ""] = /^([^?]*)\??(.*)/s.exec(url) ?? [];
  const pairs = query.split("&");
  const isTls = (pair: string): boolean => pair.startsWith("ssl");
  // In libpq a plus is no space.
  const tls = new URLSearchParams(pairs.filter(isTls).join("&").replaceAll("+", "%2B"));
  return {
    rest: `${base}?${pairs.filter((pair) => !isTls(pair)).join("&")}`,
    tls: Object.fromEntries(tls),
  };
}

/**
 * The ways in which libpq would try to reach `host`, in order.
 * See https://www.postgresql.org/docs/current/libpq-ssl.html.
 */
export function transportsTo(host: string, tls: TlsParameters): Transport[] {
  const mode = modeOf(tls);
  if (mode === "disable" || host.startsWith("/")) return [false];
  const encrypted = { ...verification(mode, tls), ...clientCertificate(tls) };
  if (mode === "allow") return [false, encrypted];
  return mode === "prefer" ? [encrypted, false] : [encrypted];
}

function modeOf(tls: TlsParameters): Mode {
  const isPublic = setting("sslrootcert", tls) === "system";
  const given = tls.sslmode || tls.ssl || process.env.PGSSLMODE;
  const wanted = given ? (SYNONYMS[given] ?? given) : isPublic ? "verify-full" : "prefer";
  const mode = MODES.find((each) => each === wanted);
  if (mode === undefined) {
    const source = tls.sslmode ? "`sslmode`" : tls.ssl ? "`ssl`" : "PGSSLMODE";
    const fix = `Set \`sslmode\` to one of ${MODES.join(", ")}`;
    throw new Error(`${source} cannot be ${quote(`${given}`)}. ${fix}`);
  }
  if (isPublic && mode !== "verify-full") {
    throw new Error(
      "`sslrootcert=system` needs `sslmode=verify-full`, as anyone can get a public certificate",
    );
  }
  return mode;
}

function verification(mode: Mode, tls: TlsParameters): ConnectionOptions {
  const ca =
    setting("sslrootcert", tls) === "system"
      ? readNamed("SSL_CERT_FILE", process.env.SSL_CERT_FILE)
      : readSetting("sslrootcert", tls, "root.crt");
  if (ca === undefined && mode === "verify-ca") {
    throw new Error(
      "`sslmode=verify-ca` needs a root certificate. Name its file in `sslrootcert`, " +
        "or save it as ~/.postgresql/root.crt",
    );
  }
  if (ca === undefined && mode !== "verify-full") return { rejectUnauthorized: false };
  return {
    rejectUnauthorized: true,
    ...(ca && { ca, crl: readSetting("sslcrl", tls, "root.crl") }),
    checkServerIdentity: mode === "verify-full" ? checkName : () => undefined,
  };
}

/** Node's check. Like libpq it also takes an address for a name, if the certificate lists none. */
function checkName(host: string, certificate: PeerCertificate): Error | undefined {
  const error = checkServerIdentity(host, certificate);
  if (error === undefined || isIP(host) === 0) return error;
  if (certificate.subjectaltname?.includes("IP Address:")) return error;
  const options = { subject: "always", wildcards: false } as const;
  return new X509Certificate(certificate.raw).checkHost(host, options) ? undefined : error;
}

function clientCertificate(tls: TlsParameters): ConnectionOptions {
  const cert = readSetting("sslcert", tls, "postgresql.crt");
  if (cert === undefined) return {};
  const key = readSetting("sslkey", tls, "postgresql.key");
  if (key === undefined) throw new Error("the client certificate has no key. Name it in `sslkey`");
  return { cert, key, passphrase: tls.sslpassword };
}

function setting(name: string, tls: TlsParameters): string | undefined {
  return tls[name] || process.env[`PG${name.toUpperCase()}`] || undefined;
}

/** The file that a setting names, or else the usual one if it is there. */
function readSetting(name: string, tls: TlsParameters, usual: string): Buffer | undefined {
  const fallback = join(homedir(), ".postgresql", usual);
  return readNamed(name, setting(name, tls) ?? (existsSync(fallback) ? fallback : undefined));
}

// libpq passes over a missing file, so that a typing mistake switches verification off.
function readNamed(name: string, path: string | undefined): Buffer | undefined {
  try {
    return path ? readFileSync(path) : undefined;
  } catch (error) {
    throw new Error(`the file for \`${name}\` could not be read: ${messageOf(error)}`);
  }
}
