import { PawlError } from "@pawl/core";
import { migrate } from "./migrations.js";
import { openPostgres } from "./postgres.js";
import type { Storage } from "./schema.js";
import { openSqlite } from "./sqlite.js";

/** A SQLite file, or a PostgreSQL URL and the schema that holds the ledger (`pawl` by default). */
export type Location =
  { readonly file: string } | { readonly url: string; readonly schema?: string | undefined };

export const DEFAULT_SCHEMA = "pawl";

/** Opens and migrates the database. An error names the place, and never its password. */
export async function openStorage(location: Location): Promise<Storage> {
  const place = describeLocation(location);
  let storage: Storage | undefined;
  try {
    storage = await ("file" in location
      ? openSqlite(location.file)
      : openPostgres(location.url, location.schema ?? DEFAULT_SCHEMA));
    await migrate(storage);
    return storage;
  } catch (error) {
    await storage?.close();
    if (error instanceof PawlError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new PawlError(`The ledger at ${place} could not be opened: ${message || code}.`);
  }
}

function describeLocation(location: Location): string {
  if ("file" in location) return location.file;
  // A socket's URL may have a user and no host, which `URL` does not allow.
  const url = URL.parse(location.url.replace(/(?<=^\w+:\/\/)[^/?#]*@(?=\/)/, ""));
  if (url === null || !/^postgres(ql)?:$/.test(url.protocol) || hasSplitPassword(url)) {
    throw new PawlError(
      "The ledger's URL must look like postgres://user:password@host:5432/database, " +
        "with any special characters in the password percent-encoded.",
    );
  }
  if (!/^[a-z][a-z0-9_]{0,62}$/.test(location.schema ?? DEFAULT_SCHEMA)) {
    throw new PawlError("The ledger's schema takes lower-case letters, digits and underscores.");
  }
  return `postgres://${url.host}${url.pathname}`;
}

/** In `user:12/34@host`, the password would be taken for a port and a path, and shown. */
function hasSplitPassword({ username, port, pathname, hash, searchParams }: URL): boolean {
  const after = [pathname, hash, ...searchParams.keys()];
  return username === "" && port !== "" && after.some((part) => part.includes("@"));
}
