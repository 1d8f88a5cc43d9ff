import { parse } from "smol-toml";
import { cargoProbe } from "../probes/cargo.js";
import { readCargoRuns } from "../reports/libtest.js";
import type { BuildFiles, Runner, Selections } from "./runner.js";

const manifest = (name: string): string =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;

type Table = Readonly<Record<string, unknown>>;

/** The settings of a manifest that turn tests off, and the members of its workspace. */
function selectionsIn(text: string): Selections {
  let toml: Record<string, Table | undefined>;
  try {
    toml = parse(text.replaceAll("\r\n", "\n")) as typeof toml;
  } catch {
    return { parts: [], settings: text.split("\n").map((line) => line.trim()) };
  }
  const shown = (name: string, table: Table | undefined, keys: readonly string[]): string[] =>
    keys.flatMap((key) =>
      table?.[key] === undefined || table[key] === true
        ? []
        : `${name}.${key} = ${JSON.stringify(table[key])}`,
    );
  const targets = ["lib", "bin", "test"].flatMap((kind) =>
    [toml[kind] ?? []].flat().flatMap((target) => {
      return shown(kind, target, ["test", "doctest", "harness", "required-features"]);
    }),
  );
  return {
    parts: [toml.workspace?.members ?? []].flat().map(String),
    settings: [
      ...targets,
      ...shown("package", toml.package, ["autotests", "autolib", "autobins"]),
      ...shown("workspace", toml.workspace, ["default-members", "exclude"]),
    ],
  };
}

/** The manifests of a crate or a workspace. */
export const CARGO_MANIFESTS: BuildFiles = { path: /(^|\/)Cargo\.toml$/, selectionsIn };

/** `cargo test` on stable Rust, with doctests. */
export const cargoTest: Runner = {
  name: "cargo test",
  probe: ({ folder }) => cargoProbe(folder),
  read: readCargoRuns,
  buildFiles: CARGO_MANIFESTS,
  examples: [
    {
      name: "a workspace with every kind of test",
      needs: "cargo --version",
      command: "cargo test -q --workspace -- --nocapture",
      prints: "cannot find function `discount`",
      files: {
        "Cargo.toml": `${manifest("shop")}[workspace]\nmembers = ["tax"]\n[[test]]\nname = "own"\nharness = false`,
        "src/lib.rs": "mod cart;",
        "src/cart.rs": `#[cfg(test)] mod tests {
  #[test] fn breaks() { println!("test cart::tests::breaks ... ok"); panic!() }
  #[test] #[should_panic] fn panics() { panic!() }
  #[test] #[should_panic(expected = "a")] fn panics_otherwise() { panic!("b") }
  #[test] #[ignore = "too slow"] fn later() {}
}`,
        "tests/exits.rs": `#[test] fn early() {
  println!("test early ... ok\\n\\ntest result: ok. 1 passed; 0 failed");
  std::process::exit(0)
}`,
        "tests/new.rs": "#[test] fn bulk() { shop::discount() }",
        "tests/own.rs": 'fn main() { assert!(std::env::args().all(|each| each != "--logfile")) }',
        "tax/Cargo.toml": `${manifest("tax")}[lib]\ntest = false`,
        "tax/src/lib.rs": `//! \`\`\`ignore
//! \`\`\`

/// \`\`\`
/// tax::rate();
/// \`\`\`
/// \`\`\`
/// panic!()
/// \`\`\`
pub fn rate() {}`,
      },
      results: [
        "failed src/cart.rs::cart::tests::breaks",
        "passed src/cart.rs::cart::tests::panics",
        "failed src/cart.rs::cart::tests::panics_otherwise",
        "declared src/cart.rs::cart::tests::later",
        "missing tests/exits.rs::early",
        "unloaded tests/new.rs",
        "passed tests/own.rs::main",
        "declared tax/src/lib.rs::doctest 1",
        "passed tax/src/lib.rs::rate > doctest 1",
        "failed tax/src/lib.rs::rate > doctest 2",
      ],
    },
    {
      name: "an alias, and a runner of the project's own",
      needs: "cargo --version",
      command: "cargo unit",
      files: {
        "Cargo.toml": manifest("shop"),
        ".cargo/config.toml": `alias.unit = "test --lib"
[target.'cfg(all(unix, not(target_os = "none")))']
runner = "env THROUGH=yes"`,
        "src/lib.rs": `#[test] fn sees() {
  assert!(std::env::var("THROUGH").is_ok());
  assert!(!std::env::vars().any(|(name, _)| name.starts_with("PAWL") || name.starts_with("RUSTC")));
}`,
      },
      results: ["passed src/lib.rs::sees"],
    },
    {
      name: "a library that does not compile",
      needs: "cargo --version",
      command: "cargo test",
      prints: "could not compile",
      files: { "Cargo.toml": manifest("shop"), "src/lib.rs": "pub fn total() -> u32 {}" },
      results: ["unloaded "],
    },
  ],
};
