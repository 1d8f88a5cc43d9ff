import { expect, test } from "vitest";
import { frozenRepo, works } from "../fixtures/frozen-repo.js";

const MANIFEST =
  '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n';

test.skipIf(!works("cargo --version"))("a test that did not compile at the freeze", async () => {
  const repo = frozenRepo(
    {
      ".gitignore": "target\nCargo.lock\n",
      "Cargo.toml": MANIFEST,
      "src/lib.rs": "",
      "tests/old.rs": "#[test] fn holds() {}",
      "tests/new.rs": "#[test] fn fee() { assert_eq!(shop::fee(), 1) }",
    },
    { gate: { iteration: "cargo test --offline" } },
  );
  repo.write({ "Cargo.toml": `${MANIFEST}[[test]]\nname = "new"\ntest = false\n` });
  expect(await repo.problems()).toEqual([
    "unloaded: tests/new.rs",
    "skipped: Cargo.toml: test.test = false",
  ]);

  repo.write({ "Cargo.toml": MANIFEST, "src/lib.rs": "pub fn fee() -> u32 { 1 }" });
  expect(await repo.verify()).toMatchObject({ outcome: "done", failToPass: ["tests/new.rs::fee"] });
});
