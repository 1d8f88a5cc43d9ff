import type { DataHolder } from "@pawl/core";
import { isLoopback } from "../../hosts.js";
import type { ProgramUse } from "../../spec/call.js";
import { isKnown, known, withStars } from "../../unknown.js";

/** Where a call says that its data is. */
export interface Address {
  readonly host?: string | undefined;
  /** Databases, volumes, apps, environments. */
  readonly names: readonly (string | undefined)[];
}

/** Records that a call destroys stored data, unless the same line made what holds it. */
export function wipes(
  call: ProgramUse,
  name: string,
  address: Address,
  holder?: DataHolder,
  server: string = call.program,
): void {
  if (isNew(call, address)) return;
  call.operation({
    type: "connector",
    service: "database",
    server,
    action: "delete",
    name: withStars(name),
    holder,
    places: placesOf(call, address),
  });
}

/** Hands on SQL for a server, unparsed. */
export function sendsSql(call: ProgramUse, text: string, address: Address): void {
  const named = databasesIn(text);
  // A statement that names a database, or moves to one, is not about the one that it was sent to.
  const leaves = /\b(?:drop|alter)\s+database\b|\\c(?:onnect)?\s|(?:^|;)[ \t]*use\s/im.test(text);
  for (const names of named?.map((name) => [name]) ?? [leaves ? [] : address.names]) {
    const at = { host: address.host, names };
    if (isNew(call, at)) continue;
    const places = placesOf(call, at);
    call.operation({ type: "sql", server: call.program, text: known(text), places });
  }
}

/** Notes a container, volume or database that the line makes, and so may destroy. */
export function makes(call: ProgramUse, kind: Made, name: string | undefined): void {
  const { findings, branching } = call.walk;
  if (name !== undefined && isKnown(name) && findings.unreached + branching === 0)
    findings.made.add(`${kind} ${name}`);
}

/** Whether the line has made this container, volume or database. */
export function hasMade(call: ProgramUse, kind: Made, name: string | undefined): boolean {
  return call.walk.findings.made.has(`${kind} ${name}`);
}

type Made = "container" | "volume" | "database";

/** What tells one database from another of the same name on another server. */
export function databaseKey(call: ProgramUse, address: Address): string | undefined {
  return address.names.some(Boolean) ? placesOf(call, address)?.join(" ") : undefined;
}

/** Reads a URL or a connection string. Any other word is a name. No user or password is kept. */
export function readAddress(word: string): Address {
  const url = /^(?:[\w+.-]+:)+\/\/(?:.*@)?(?:tcp\()?([^/:?;,)]*)[^/?;]*(?:\/([^?;]*))?/s.exec(word);
  const field = (keys: string): string | undefined =>
    new RegExp(`(?:^|[\\s;?&])(?:${keys})=([^\\s;&,:]+)`, "i").exec(word)?.[1];
  const [host, name] = [field("host|server"), field("dbname|database(?:name)?|initial catalog")];
  if (url === null) return /[=@\s]/.test(word) ? { host, names: [name] } : { names: [word] };
  // A bucket has no host, and what follows its name is a path in it.
  if (/^(?:s3|gs|r2|az):/.test(word)) return { names: [url[1]] };
  return { host: host ?? url[1], names: [name ?? url[2]?.split("/").at(-1)] };
}

/** One address from several, of which the first to have a host gives it. */
export function joinAddresses(addresses: readonly Address[]): Address {
  return {
    host: addresses.find(({ host }) => host)?.host,
    names: addresses.flatMap(({ names }) => names),
  };
}

function placesOf(call: ProgramUse, { host, names }: Address): string[] | undefined {
  const around = call.walk.places;
  // Behind `ssh`, localhost is not this machine. A full host name means the same from anywhere.
  const own = around !== undefined && host !== undefined && isLoopback(host) ? undefined : host;
  const outer = own !== undefined && /\./.test(withStars(own).replace("*", ".")) ? [] : around;
  const all = [...(outer ?? []), own, ...names].flatMap((name) => known(name)?.slice(0, 200) || []);
  return all.length > 0 ? [...new Set(all)] : undefined;
}

function isNew(call: ProgramUse, address: Address): boolean {
  const staysThere = address.host === undefined || isLoopback(address.host);
  if (staysThere && hasMade(call, "container", call.walk.places?.join(" "))) return true;
  return hasMade(call, "database", databaseKey(call, address));
}

/** The databases that some SQL makes or drops, if it does nothing else. */
function databasesIn(text: string): string[] | undefined {
  const statement =
    /^\s*(?:drop|create)\s+database\s+(?:if\s+(?:not\s+)?exists\s+)?["`]?([\w-]+)["`]?[\w\s()=]*$/i;
  if (text.length > 2000) return undefined;
  const names = text
    .split(";")
    .filter((part) => part.trim() !== "")
    .map((part) => statement.exec(part)?.[1]);
  return names.length > 0 && names.every((name) => name !== undefined) ? names : undefined;
}
