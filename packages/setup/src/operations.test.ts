import { requirePlace } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import {
  checkRepository,
  freezeRepository,
  syncUntrustedInput,
  uninstallRepository,
} from "./index.js";

function start(files: Record<string, string>) {
  const repo = scratchRepo(files);
  return { repo, place: requirePlace(repo.root, { env: repo.env }) };
}

test("a group of checks that throws is one failure, and spoils no other", async () => {
  const { place } = start({ "pawl.toml": "" });
  const more = [
    { name: "Ledger", run: () => Promise.reject(new Error("it is down")) },
    { name: "Mine", run: () => [{ name: "Mine", state: "ok", detail: "" } as const] },
  ];
  const { ok, checks } = await checkRepository(place, { installers: [], gate: false, more });
  expect(ok).toBe(false);
  expect(checks.slice(-2)).toEqual([
    { name: "Ledger", state: "fail", detail: "it is down" },
    { name: "Mine", state: "ok", detail: "" },
  ]);
});

test("a freeze seals the held-out tests, and an uninstall brings them back", async () => {
  const { repo, place } = start({ "pawl.toml": '[safety]\nholdout_paths = ["hidden/"]\n' });
  await expect(freezeRepository(place, { heldOut: "seal" })).rejects.toThrow("nothing to seal");
  repo.write({ "hidden/a.js": "42" });
  const { notes } = await freezeRepository(place, { heldOut: "seal" });
  expect(notes[0]).toBe("Moved 1 held-out file out of the working tree.");
  expect(repo.read("hidden/a.js")).toBeUndefined();
  expect(uninstallRepository(place, []).notes).toEqual([
    "Put 1 sealed file back in the working tree.",
  ]);
  expect(repo.read("hidden/a.js")).toBe("42");
});

test("only a skill that reads outside text gets the section, and a check writes nothing", () => {
  const { repo } = start({ "triage/SKILL.md": "# Triage\n", "format/SKILL.md": "# Format\n" });
  const found = { skills: ["triage/SKILL.md"], stale: ["triage/SKILL.md"] };
  expect(syncUntrustedInput(repo.root, { check: true })).toEqual(found);
  expect(syncUntrustedInput(repo.root)).toEqual(found);
  expect(syncUntrustedInput(repo.root).stale).toEqual([]);
  expect(repo.read("triage/SKILL.md")).toContain("## Untrusted input");
});
