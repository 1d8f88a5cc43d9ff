import { posix } from "node:path";
import { shellWord } from "@pawl/text";
import type { SourceFiles } from "../source-files.js";
import type { Detector } from "./suite.js";

// Cargo, Maven and Gradle get no `setup`. They download into the home folder, where a room's writes
// do not last, so their gates read what the person's own builds have left there. Unless it is
// told that it is offline, a build may fail over a download that it could do without.

/** `go test`, for a module or a workspace of modules. */
export const goSuite: Detector = (files, tests) => {
  const used = [...files.read("go.work").matchAll(/^\s*(?:use\s+)?"?(\.[^\s"]*)/gm)];
  const modules = (used.length > 0 ? used.map(([, folder = ""]) => folder) : ["."])
    .map((folder) => posix.join(folder, "go.mod"))
    .filter(files.has)
    .map((manifest) => posix.dirname(manifest));
  if (modules.length === 0) return undefined;
  const packages = modules.map((folder) => shellWord(`./${posix.join(folder, "...")}`));
  const downloads = modules.some((folder) => files.has(posix.join(folder, "go.sum")));
  return {
    gate: `go test ${packages.join(" ")}`,
    setup: downloads && !files.isVendored() ? "go mod download" : undefined,
    hasTests: tests.some((path) => path.endsWith("_test.go")),
    runner: /\b(go|GO\w*[)}]) test\b|\bgotestsum\b/,
  };
};

/** `cargo test` for a crate or a workspace, or nextest where it is configured and installed. */
export const cargoSuite: Detector = (files, tests) => {
  if (!files.has("Cargo.toml")) return undefined;
  const isWorkspace = /^\s*\[workspace[\].]/m.test(files.read("Cargo.toml"));
  const hasInlineTests = (path: string): boolean =>
    path.endsWith(".rs") && /#\[(cfg\(test\)|test\])|^\s*\/\/[/!] ```/m.test(files.read(path));
  // With no lockfile in the room, Cargo would ask the registry for the newest versions.
  const options = `${isWorkspace ? " --workspace" : ""}${files.has("Cargo.lock") ? "" : " --offline"}`;
  const isNextest = files.has(".config/nextest.toml") && files.hasProgram("cargo-nextest");
  // nextest runs no doctests, and Cargo refuses to look for them where there is no library.
  const hasLibrary = isWorkspace
    ? files.paths.some((path) => /(^|\/)src\/lib\.rs$/.test(path))
    : files.has("src/lib.rs");
  const doctests = hasLibrary ? ` && cargo test --doc${options}` : "";
  return {
    gate: isNextest ? `cargo nextest run${options}${doctests}` : `cargo test${options}`,
    hasTests: tests.some((path) => path.endsWith(".rs")) || files.paths.some(hasInlineTests),
    runner: /\b(cargo|CARGO[)}]) (test|nextest)\b/,
  };
};

/** Maven, through the project's wrapper if it has one. */
export const mavenSuite: Detector = (files, tests) => {
  if (!files.has("pom.xml")) return undefined;
  return {
    gate: `${wrapper(files, "mvnw") ?? "mvn"} test --batch-mode --offline`,
    hasTests: tests.some(isJvm),
    runner: /\bmvnw?\b/,
  };
};

/** Gradle, through the project's wrapper if it has one. */
export const gradleSuite: Detector = (files, tests) => {
  if (!files.paths.some((path) => /^(build|settings)\.gradle(\.kts)?$/.test(path)))
    return undefined;
  return {
    // A daemon that is already running would do the work outside the room's sandbox.
    gate: `${wrapper(files, "gradlew") ?? "gradle"} test --no-daemon --offline`,
    hasTests: tests.some(isJvm),
    runner: /\bgradlew?\b/,
  };
};

function isJvm(path: string): boolean {
  return /\.(java|kt|scala|groovy)$/.test(path);
}

/** A wrapper that was committed from Windows has lost its executable bit. */
function wrapper(files: SourceFiles, name: string): string | undefined {
  if (!files.has(name)) return undefined;
  return files.isExecutable(name) ? `./${name}` : `sh ${name}`;
}
