import { Readable } from "node:stream";
import { requirePlace } from "@pawl/guard";
import { scratchRepo } from "@pawl/testkit";
import { expect, test } from "vitest";
import { runInSandbox } from "./attempt.js";
import { applySavedPatch, reviewPatch } from "./patches.js";
import { listPatches, savePatch } from "./saved-patches.js";
import { quorumOf, runSwarm } from "./swarm.js";

const ORIGIN = { command: "edit", base: "HEAD", ending: "exited with code 0" };

function setUp() {
  const repo = scratchRepo({
    "pawl.toml": '[safety]\nprotected_paths = ["tests/"]\n',
    "a.txt": "one\n",
    "tests/a.txt": "one\n",
  });
  const save = (id, files) => {
    repo.write(files);
    savePatch(repo.root, id, Buffer.from(`${repo.git("diff")}\n`), ORIGIN);
    repo.git("checkout", ".");
  };
  return { repo, save, place: requirePlace(repo.root, { env: repo.env }) };
}

test("a command's work is saved and judged, and reaches the checkout only when applied", async () => {
  const { repo, place } = setUp();
  let output = "";
  const { id, ending, judgement } = await runInSandbox(place, {
    command: ["tee", "a.txt"],
    input: "two\n",
    confine: false,
    onOutput: (text) => {
      output += text;
    },
  });
  expect([ending, output, repo.read("a.txt")]).toEqual([
    { kind: "exited", code: 0 },
    "two\n",
    "one\n",
  ]);
  expect(judgement).toEqual({
    changes: [{ status: "modified", path: "a.txt" }],
    verdict: { kind: "pass" },
  });
  expect(await applySavedPatch(place, id)).toMatchObject({ applied: true, changedFrozen: false });
  expect(repo.read("a.txt")).toBe("two\n");
  expect(await reviewPatch(place, id)).toMatchObject({ state: "applied" });
  expect(listPatches(place)).toMatchObject([{ id, origin: { appliedAt: expect.any(String) } }]);
});

test("approval lets an escalated patch in, and never a denied one", async () => {
  const { repo, place, save } = setUp();
  save("denied", { "pawl.toml": "" });
  save("escalated", { "tests/a.txt": "two\n" });
  expect(await applySavedPatch(place, "denied", { approve: true })).toMatchObject({
    applied: false,
  });
  expect(await applySavedPatch(place, "escalated")).toMatchObject({ applied: false });
  expect(repo.git("status", "--porcelain")).toBe("");
  expect(await applySavedPatch(place, "escalated", { approve: true })).toMatchObject({
    applied: true,
  });
  expect(repo.git("diff", "--name-only")).toBe("tests/a.txt");
});

test("a damaged origin is an error that names the field", () => {
  const { repo, place, save } = setUp();
  save("mine", { "a.txt": "two\n" });
  repo.write({
    ".loop-sandbox/patches/mine.json": JSON.stringify({ ...ORIGIN, version: 1, base: 7 }),
  });
  expect(() => listPatches(place)).toThrow('the field "base" is missing or of the wrong type');
});

test("each attempt of a swarm reads the whole input, and a failed swarm leaves no consensus", async () => {
  const { place } = setUp();
  const options = { command: "cat >a.txt", count: 2, confine: false };
  const { accepted, saved, winner } = await runSwarm(place, {
    ...options,
    input: Readable.from([Buffer.from("two\n")]),
  });
  expect([accepted, saved?.id]).toEqual([true, "consensus"]);
  expect(winner?.patch.toString()).toContain("+two");
  await expect(runSwarm(place, { ...options, base: "nope" })).rejects.toThrow("no commit");
  expect(listPatches(place).map(({ id }) => id)).not.toContain("consensus");
});

test.each([
  [undefined, 4],
  ["all", 4],
  ["majority", 3],
  ["2", 2],
  [4, 4],
])("a quorum of %j out of 4 is %i", (quorum, expected) => {
  expect(quorumOf({ count: 4, quorum })).toBe(expected);
});

test.each([0, 5, 1.5, "most"])("%j is no quorum out of 4", (quorum) => {
  expect(() => quorumOf({ count: 4, quorum })).toThrow("Give all, majority, or 1 to 4.");
});
