import type { ProgramUse } from "../../spec/call.js";
import { readAddress, sendsSql, wipes } from "./changes.js";

// Elasticsearch and OpenSearch, CouchDB, Qdrant and Meilisearch.
const STORE = /:(?:9200|9243|5984|6333|7700)$|elastic|opensearch|(?:^|[.-])es[.:-]|^es$|firebaseio/;
const ONE_ITEM = /\/(?:_doc|_search|_pit|_async_search|_tasks|documents|points)(?:\/|$)/;

/** Records an HTTP request that empties a store which is driven that way. */
export function storeRequest(
  call: ProgramUse,
  method: string,
  url: string,
  body: readonly string[],
): void {
  const [, server = "", path = ""] = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/?]*)([^?]*)/.exec(url) ?? [];
  const { host } = readAddress(`http://${server}`);
  const address = { host, names: [path.split("/")[1]] };
  if (path.endsWith("/_delete_by_query")) wipes(call, "_delete_by_query", address);
  else if (method.toUpperCase() === "DELETE") {
    const isStore = STORE.test(server) || /^\/_(?:all|data_stream|snapshot)\b/.test(path);
    if (isStore && !ONE_ITEM.test(path)) wipes(call, "DELETE", address);
  } else if (server.endsWith(":8123")) {
    // ClickHouse takes SQL as the body.
    const drops = body.filter((text) => /^\s*(?:drop|truncate)\s/i.test(text));
    for (const text of drops) sendsSql(call, text, { host, names: [] });
  }
}
