import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { destinationOf, startTracing } from "@pawl/trace";

const heard = [];
const collector = createServer(async (request, response) => {
  heard.push(request.headers["content-type"], (await text(request)).includes("shop"));
  response.end();
});
await once(collector.listen(0, "127.0.0.1"), "listening");

const endpoint = `http://127.0.0.1:${collector.address().port}/v1/traces`;
const tracing = startTracing(destinationOf({ project: "shop", endpoint }, {}));
tracing.onEvent({ type: "tick-start", iteration: 1, run: "a", tick: 1, totalUsd: 0 });
const problem = await tracing.close();
console.log(...heard, problem);
collector.close();
