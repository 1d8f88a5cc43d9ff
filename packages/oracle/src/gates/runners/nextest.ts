import { readCargoRuns } from "../reports/libtest.js";
import { CARGO_MANIFESTS } from "./cargo-test.js";
import type { Runner } from "./runner.js";

/** cargo-nextest. The probe of `cargo test` reaches it too. */
export const nextest: Runner = {
  name: "cargo nextest",
  read: readCargoRuns,
  buildFiles: CARGO_MANIFESTS,
  examples: [
    {
      name: "a retry, and an early exit that nextest takes for a pass",
      needs: "cargo nextest --version",
      command: "cargo nextest run",
      prints: "Summary",
      files: {
        "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
        ".config/nextest.toml": "[profile.default]\nretries = 1\n",
        "src/lib.rs": `#[test] fn breaks() { panic!() }
#[test] fn exits() { std::process::exit(0) }
#[test] #[ignore] fn later() {}
#[test] fn second_time() { assert!(std::fs::create_dir("tried").is_err()) }`,
        "tests/new.rs": "#[test] fn bulk() { shop::discount() }",
      },
      results: [
        "failed src/lib.rs::breaks",
        "missing src/lib.rs::exits",
        "declared src/lib.rs::later",
        "retried src/lib.rs::second_time",
        "unloaded tests/new.rs",
      ],
    },
  ],
};
