import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { scratchRepo } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../index.js";

const SERVER = `require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result: { ran: params.name, in: process.cwd() } }));
}).on("close", () => { process.exitCode = 7; });`;

test("over the caller's streams, a read reaches the server and a deletion does not", async () => {
  const repo = scratchRepo({ "pawl.toml": "" });
  const [input, output] = [new PassThrough(), new PassThrough()];
  const proxy = await startProxy({
    ...{ root: repo.root, host: { env: repo.env }, name: "github", input, output },
    command: [process.execPath, "-e", SERVER],
  });
  onTestFinished(() => proxy.kill());
  const lines = createInterface(output)[Symbol.asyncIterator]();
  const call = async (name) => {
    const params = { name, arguments: { owner: "a", repo: "b" } };
    input.write(`${JSON.stringify({ jsonrpc: "2.0", id: name, method: "tools/call", params })}\n`);
    return JSON.parse((await lines.next()).value).result;
  };
  expect(await call("list_issues")).toEqual({ ran: "list_issues", in: repo.root });
  expect(await call("delete_repository")).toEqual({
    isError: true,
    content: [{ type: "text", text: expect.stringContaining("Blocked") }],
  });
  input.end();
  expect(await proxy.exited).toBe(7);
});
