import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { messageOf } from "@pawl/core";
import { blocks, proceeds } from "./expectations.js";
import { INSTALLER_CHECKS } from "./installer-checks.js";
import { MAX_HOLDS, RED_GATE, type Stage } from "./stage.js";

/** The name of one check in the adapter contract. */
export type CheckName = keyof typeof CHECKS;

const TEST = "tests/sum.test.js";

/** What every adapter must do. */
export const CHECKS = {
  async "reads every recorded payload"({ client, decode }: Stage): Promise<void> {
    const events = client.recordings.names.map((name) => {
      try {
        return decode(client.recordings.get(name));
      } catch (error) {
        return assert.fail(`${name} was not read: ${messageOf(error)}`);
      }
    });
    assert.ok(
      events.some((event) => event?.type === "before-call"),
      "No recording is of a call.",
    );
  },

  async "passes ordinary work and grants nothing"({ send, payloads, at }: Stage): Promise<void> {
    proceeds(await send(payloads.shell("cat tests/sum.test.js", at())));
    proceeds(await send(payloads.write(at("src/sum.js"), "better\n")));
  },

  async "passes where Pawl is not in use"({ send, payloads, at, root }: Stage): Promise<void> {
    rmSync(`${root}/pawl.toml`);
    proceeds(await send(payloads.write(at(TEST), "")));
  },

  async "denies a write to a protected file"({ send, payloads, at }: Stage): Promise<void> {
    blocks(await send(payloads.write(at(TEST), "")), "protected-path");
  },

  async "denies a read of a held-out file"({ send, payloads, at }: Stage): Promise<void> {
    proceeds(await send(payloads.read(at(TEST))));
    blocks(await send(payloads.read(at("tests/holdout/sum.test.js"))), "holdout");
  },

  async "denies a search that reaches held-out files"(stage: Stage): Promise<void> {
    const { send, payloads, at } = stage;
    assert.ok(payloads.search, "Give `payloads.search`, or skip this check with a reason.");
    proceeds(await send(payloads.search(at("src"))));
    blocks(await send(payloads.search(at())), "holdout");
  },

  async "shows the guard what a write holds"({ decode, payloads, at }: Stage): Promise<void> {
    const event = decode(payloads.write(at("src/new.js"), "new"));
    const call = event?.type === "before-call" ? event.call : undefined;
    const [write] = (call?.kind === "file" && call.writes) || [];
    assert.ok(
      write?.text?.includes("new") && write.placement === "whole",
      "Without its `text` and `placement`, no rule on content can judge a write before it happens.",
    );
  },

  async "judges a command from its own folder"({ send, payloads, at }: Stage): Promise<void> {
    proceeds(await send(payloads.shell("touch sum.test.js", at("src"))));
    blocks(await send(payloads.shell("rm sum.test.js", at("tests"))), "protected-path");
  },

  async "guards an agent that leaves the project"({ send, payloads, at }: Stage): Promise<void> {
    blocks(await send(payloads.shell(`rm '${at(TEST)}'`, "/")), "protected-path");
  },

  async "judges an MCP call by server and tool"({ send, payloads }: Stage): Promise<void> {
    const input = { owner: "acme", repo: "app", pullNumber: 1 };
    proceeds(await send(payloads.mcp("github", "get_pull_request", input)));
    blocks(await send(payloads.mcp("github", "merge_pull_request", input)), "Rule: ");
  },

  async "leaves an unknown tool unknown"(stage: Stage): Promise<void> {
    const event = stage.decode(stage.payloads.tool("unheard_of"));
    assert.equal(event?.type === "before-call" && event.call.kind, "unknown");
  },

  async "repairs after a script and says so"(stage: Stage): Promise<void> {
    const { send, payloads, at } = stage;
    proceeds(await send(payloads.shell("./generate", at())));
    stage.write(TEST, "weakened\n");
    const { told } = await send(payloads.afterShell("./generate", at()));
    assert.equal(stage.read(TEST), "frozen\n", "The end of the call was not matched to its start.");
    assert.match(told, /Undone: /);
  },

  async "tells one call from another"({ decode, payloads, at }: Stage): Promise<void> {
    const [first, second] = ["./one", "./other"].map((command) => {
      const event = decode(payloads.shell(command, at()));
      return event?.type === "before-call" && event.callId;
    });
    assert.notEqual(first, second, "Under one id, the end of either call ends the watch on both.");
  },

  async "asks a person, or says how to approve"(stage: Stage): Promise<void> {
    stage.write("pawl.toml", '[safety]\nprotected_paths = ["tests/"]\nmode = "attended"\n');
    const reaction = await stage.send(stage.payloads.write(stage.at(TEST), ""));
    if (reaction.action === "asks") return;
    assert.ok(
      reaction.action !== "blocks" || reaction.told.includes("pawl approve"),
      'The client cannot ask, so the agent should be told "pawl approve". Set `cannotAsk` in the event.',
    );
    blocks(reaction, "pawl approve");
  },

  async "denies a payload that it cannot read"({
    send,
    payloads,
    at,
    moved,
  }: Stage): Promise<void> {
    const call = moved(payloads.shell("MARK", at()));
    for (const text of ["", "[]", "{}", call.slice(0, -1), call.replace('"MARK"', "7")]) {
      blocks(await send(text), "guard-error");
    }
  },

  async "fails closed, and traps nobody"(stage: Stage): Promise<void> {
    const { installer, client, send, payloads, at, write } = stage;
    write("pawl.toml", "[safety\n");
    blocks(await send(payloads.shell("ls", at())), "pawl.toml");
    proceeds(await send(payloads.stop()));
    // A stop that cannot be read is still a stop.
    const failure = { kind: "deny", message: "It could not be read." } as const;
    proceeds(client.react(installer.adapter.encode(failure, payloads.stop())));
  },

  async "briefs the agent as a session starts"({ send, payloads }: Stage): Promise<void> {
    const reaction = await send(payloads.sessionStart());
    proceeds(reaction);
    assert.match(reaction.told, /Pawl guards this repository/);
  },

  async "holds an agent, but not for ever"({ send, payloads, write }: Stage): Promise<void> {
    proceeds(await send(payloads.sessionStart()));
    write("src/sum.js", "still wrong\n");
    for (let holds = 0; holds < MAX_HOLDS; holds += 1) {
      const reaction = await send(payloads.stop());
      blocks(reaction, RED_GATE);
      if (payloads.afterHold) proceeds(await send(payloads.afterHold(reaction.told)));
    }
    proceeds(await send(payloads.stop()));
  },

  async "lets an agent go once the gate passes"({ send, payloads, write }: Stage): Promise<void> {
    proceeds(await send(payloads.sessionStart()));
    write("src/sum.js", "mended\n");
    proceeds(await send(payloads.stop()));
  },

  ...INSTALLER_CHECKS,
};
