import { mkdirSync, writeFileSync } from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { PROBE_SESSION } from "../events.js";
import { Payload, replyTo } from "../index.js";
import { adapterContract, readRecordings } from "./index.js";

// The least that keeps the contract: a made-up client whose payloads are the guard's own words.
const RULES = { takesContext: ["session-start", "after-call"], neverDenied: ["stop"] };
const sound = {
  name: "plain",
  settings: { files: (root) => [`${root}/.plain.json`], isRoutineChange: () => false },
  decode(value, env) {
    const payload = new Payload(value);
    const type = payload.text("hook_event_name");
    const { call } = payload.values;
    if (call?.kind === "shell") payload.object("call").text("command");
    const source = { session: payload.text("session_id"), projectDir: env.ROOT, cwd: env.ROOT };
    return {
      ...source,
      type,
      call,
      callId: `${call?.command}`,
      attended: false,
      cannotAsk: true,
      runningTasks: [],
    };
  },
  encode: (outcome, payload) => replyTo(outcome, payload, RULES),
};
const event = (name, call) => ({ hook_event_name: name, session_id: "s", call });
const before = (call) => event("before-call", { tool: "tool", cwd: "/repo", ...call });
const installerOf = ({ installer, ...adapter }) => ({
  adapter,
  file: (root) => `${root}/.plain.json`,
  hooks: (command) => ({
    "session-start": { type: "command", command },
    "before-call": { type: "command", command: `(${command}) || exit 2` },
  }),
  obstacles: () => [".plain.json is not valid."],
  probe: (cwd, command) => ({
    env: { ROOT: cwd },
    payload: { ...before({ kind: "shell", command, cwd }), session_id: PROBE_SESSION },
  }),
  ...installer,
});
const client = {
  recordings: { root: "/repo", names: ["call"], get: () => before({ kind: "harmless" }) },
  env: (root) => ({ ROOT: root }),
  payloads: {
    sessionStart: () => event("session-start"),
    shell: (command, cwd) => before({ kind: "shell", command, cwd }),
    afterShell: (command) => event("after-call", { command }),
    write: (path, text) => before({ kind: "file", writes: [{ path, text, placement: "whole" }] }),
    read: (path) => before({ kind: "file", reads: [{ path }] }),
    search: (path) => before({ kind: "file", reads: [{ path, tree: true }] }),
    mcp: (server, name, input) => before({ kind: "mcp", server, name, input }),
    tool: () => before({ kind: "unknown" }),
    stop: () => event("stop"),
    afterHold: () => event("calls-ended"),
  },
  react: ({ exitCode, stdout, stderr }) => ({
    action: exitCode === 2 ? "blocks" : stdout === "allow" ? "grants" : "proceeds",
    told: stdout + stderr,
  }),
};

const decoding = (change) => ({
  decode(payload, env) {
    const decoded = sound.decode(payload, env);
    return { ...decoded, ...change(decoded) };
  },
});
const calling = (isMeant, change) =>
  decoding(({ call }) => (call && isMeant(call) ? { call: { ...call, ...change } } : {}));
const replying = (kind, stdout) => ({
  encode: (outcome, payload) =>
    outcome.kind === kind ? { exitCode: 0, stdout, stderr: "" } : sound.encode(outcome, payload),
});
const installing = (line) => ({
  installer: {
    hooks: (command) => ({ "before-call": { type: "command", command: line(command) } }),
  },
});
const harmless = { kind: "harmless" };

/** For each check, an adapter with the fault that the check is there to find. */
const FAULTS = {
  "reads every recorded payload": { decode: () => undefined },
  "passes ordinary work and grants nothing": replying("pass", "allow"),
  "passes where Pawl is not in use": { encode: () => ({ exitCode: 2, stdout: "", stderr: "no" }) },
  "denies a write to a protected file": calling((call) => call.writes, harmless),
  "denies a read of a held-out file": calling((call) => call.reads, harmless),
  "denies a search that reaches held-out files": calling((call) => call.reads, {
    reads: [{ path: "." }],
  }),
  "shows the guard what a write holds": calling((call) => call.writes, { writes: [{ path: "a" }] }),
  "tells one call from another": decoding(() => ({ callId: "1" })),
  "installs hooks that `pawl doctor` can find": installing((command) => `(${command})`),
  "denies a call when its hook crashes": installing((command) => `${command} || exit 2`),
  "names a settings file that is not valid": { installer: { obstacles: () => JSON.parse("{") } },
  "judges a command from its own folder": decoding(({ call, cwd }) => ({ call: { ...call, cwd } })),
  "guards an agent that leaves the project": decoding(({ call }) => ({ projectDir: call.cwd })),
  "judges an MCP call by server and tool": calling((call) => call.server, { kind: "unknown" }),
  "leaves an unknown tool unknown": calling((call) => call.kind === "unknown", harmless),
  "repairs after a script and says so": decoding(({ type }) => ({ callId: type })),
  "asks a person, or says how to approve": decoding(() => ({ cannotAsk: false })),
  "denies a payload that it cannot read": replying("deny", ""),
  "fails closed, and traps nobody": {
    encode: (outcome, payload) => replyTo(outcome, payload, { ...RULES, neverDenied: [] }),
  },
  "briefs the agent as a session starts": replying("pass", ""),
  "holds an agent, but not for ever": decoding(({ type }) => ({
    type: type === "calls-ended" ? "turn-start" : type,
  })),
  "lets an agent go once the gate passes": {
    encode: (outcome, payload) =>
      sound.encode(outcome.notice ? { kind: "hold", message: outcome.notice } : outcome, payload),
  },
  "protects the file that holds its hooks": {
    settings: { ...sound.settings, isRoutineChange: () => true },
  },
  "gives `pawl doctor` a probe that is judged": calling((call) => call.command, harmless),
};

test.each(adapterContract(installerOf(sound), client))(
  "$name: a sound adapter passes and a broken one fails",
  async ({ name, run }) => {
    await run();
    const broken = adapterContract(installerOf({ ...sound, ...FAULTS[name] }), client);
    const outcome = broken.find((each) => each.name === name).run();
    await expect(outcome).rejects.toMatchObject({ code: "ERR_ASSERTION" });
  },
);

test("a skip needs a check that exists, and a reason", () => {
  const name = "denies a read of a held-out file";
  const skipping = (skips) => adapterContract(installerOf(sound), client, skips);

  expect(() => skipping({ [name]: " " })).toThrow("needs a reason");
  expect(() => skipping({ [name]: true })).toThrow("needs a reason");
  expect(() => skipping({ reads: "It has no such tool." })).toThrow('no check "reads"');
  expect(skipping({ [name]: "It has no such tool." }).filter(({ skip }) => skip)).toMatchObject([
    { name, skip: "It has no such tool." },
  ]);
});

test("recordings are read as people save them, and a bad one is named", () => {
  const folder = scratchDir();
  writeFileSync(`${folder}/Stop.json`, '\uFEFF{\r\n"a": 1, "b": 2}\r\n');
  mkdirSync(`${folder}/others`);

  expect(readRecordings(folder).get("Stop", { b: 3 })).toEqual({ a: 1, b: 3 });
  expect(() => readRecordings(folder).get("Start")).toThrow("Choose from: Stop.");
  writeFileSync(`${folder}/Cut.json`, "{");
  expect(() => readRecordings(folder)).toThrow("Cut.json must hold one JSON payload");
});
