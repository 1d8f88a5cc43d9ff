import { posix } from "node:path";
import { shellWord } from "@pawl/text";
import type { SourceFiles } from "../source-files.js";
import type { Detector, Suite } from "./suite.js";

// bats and its libraries are often copied in, with their own tests.
const BATS_ITSELF = /(^|\/)bats(-\w+)?\/(test|docs)\//;

/** RSpec, through Bundler if the project has a Gemfile. The gems are those that are installed. */
export const rspecSuite: Detector = (files, tests) => {
  const specs = tests.filter((path) => /^spec\/.*_spec\.rb$/.test(path));
  const manifests = files.paths.filter((path) => /^(Gemfile|gems\.rb|[^/]+\.gemspec)$/.test(path));
  // Minitest has specs too.
  const isUsed =
    files.has(".rspec") ||
    [...manifests, "spec/spec_helper.rb", ...specs].some((path) =>
      /["']rspec\b|\bRSpec\./.test(files.read(path)),
    );
  if (!isUsed) return undefined;
  return {
    gate: files.has("Gemfile") || files.has("gems.rb") ? "bundle exec rspec" : "rspec",
    hasTests: specs.length > 0,
    runner: /\brspec\b/i,
  };
};

/** bats on each folder that has tests, from the project's own copy if there is one. */
export function batsSuite(files: SourceFiles, tests: readonly string[]): Suite | undefined {
  const own = tests.filter((path) => path.endsWith(".bats") && !BATS_ITSELF.test(path));
  // A package's script knows where its bats is installed.
  if (own.length === 0 || /"test"\s*:\s*"[^\n]*\bbats\b/.test(files.read("package.json")))
    return undefined;
  const submodule = files
    .read(".gitmodules")
    .split(/^\[/m)
    .find((section) => /^\s*url\s*=.*\/bats(-core)?(\.git)?\/?\s*$/m.test(section));
  const folder = /^\s*path\s*=\s*(.*\S)/m.exec(submodule ?? "")?.[1];
  const copy = folder
    ? `${folder}/bin/bats`
    : files.paths.find((path) => path.endsWith("/bin/bats"));
  const folders = new Set(own.map((path) => posix.dirname(path)));
  return { gate: [copy ?? "bats", ...folders].map(shellWord).join(" ") };
}
