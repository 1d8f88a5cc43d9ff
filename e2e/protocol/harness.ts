import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { PAWL, pawl, type Repo } from "@pawl/testkit";
import { Ajv } from "ajv";
import { expect, onTestFinished } from "vitest";
import schema from "../../docs/protocol.schema.json" with { type: "json" };

const ajv = new Ajv().addSchema(schema, "protocol");

/** Whether a message is a request or an answer, going by the published schema alone. */
export function fits(definition: "request" | "answer", message: unknown): boolean {
  return ajv.validate(`protocol#/definitions/${definition}`, message);
}

/** A request with the fields that all of them need. */
export function request(method: string, fields: object = {}): object {
  return { version: 1, id: 1, session: "s", method, ...fields };
}

/** The fields of `before`, for a command line. */
export function shell(command: string, callId = "c"): object {
  return { callId, call: { kind: "shell", command } };
}

/** The fields of `before`, for a tool that replaces a file. */
export function write(path: string, callId = "c"): object {
  return { callId, call: { kind: "file", writes: [{ path, text: "new\n", placement: "whole" }] } };
}

/** Sends one request to a process of its own. */
export function askOnce(repo: Repo, method: string, fields: object = {}) {
  const input = JSON.stringify(checked("request", request(method, fields)));
  const { stdout, exitCode } = pawl(repo, ["serve", "--once"], { input });
  return { ...checked("answer", JSON.parse(stdout)), exitCode };
}

/** Starts `pawl serve`. Whatever `ask` sends, and every answer, must fit the schema. */
export function startServer(repo: Repo) {
  const child = spawn(process.execPath, [PAWL, "serve"], { cwd: repo.root, env: repo.env });
  const exited = once(child, "close").then(([code]) => code);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const waiting = new Map<unknown, (answer: unknown) => void>();
  createInterface({ input: child.stdout }).on("line", (line) => {
    const answer = JSON.parse(line);
    waiting.get(answer.id)?.(answer);
  });
  const send = async (line: string, id: unknown) => {
    child.stdin.write(`${line}\n`);
    return checked("answer", await new Promise((resolve) => waiting.set(id, resolve)));
  };
  const ask = (method: string, fields: object = {}) => {
    const id = `${waiting.size}`;
    return send(JSON.stringify(checked("request", request(method, { ...fields, id }))), id);
  };
  return { child, exited, send, ask };
}

function checked(definition: "request" | "answer", message) {
  expect(fits(definition, message), JSON.stringify(message)).toBe(true);
  return message;
}
