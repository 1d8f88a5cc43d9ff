import { posix } from "node:path";
import { pathSet } from "@pawl/core";
import { JAVASCRIPT } from "@pawl/source";
import { shellWord } from "@pawl/text";
import { type PackageJson, readPackageJson } from "../package-json.js";
import type { SourceFiles } from "../source-files.js";
import { type PackageManager, packageManagerOf } from "./package-manager.js";
import type { Detector } from "./suite.js";
import { testScriptCommand } from "./test-script.js";

const RUNNERS = { vitest: "vitest run", jest: "jest", mocha: "mocha", ava: "ava" };

/** The test script of a package or of its workspaces, or else the runner that its tests are for. */
export const nodeSuite: Detector = (files, testFiles) => {
  const manifest = readPackageJson(files, "package.json");
  if (manifest === undefined) return undefined;
  const manager = packageManagerOf(files, manifest);
  const tests = testFiles.filter((path) => JAVASCRIPT.test(path));
  const members = workspacesOf(files, manifest);
  const script =
    testScriptCommand(manifest.scripts, manager) ?? workspacesCommand(members, manager);
  const gate = script ?? runnerCommand(manifest, manager, tests.map(files.read));
  if (gate === undefined) return undefined;
  const installs = manifest.dependencies.length > 0 || members.size > 0;
  return {
    gate,
    setup: installs && manager.lockfiles.some(files.has) ? manager.install : undefined,
    hasTests: tests.length > 0,
    // With no script, a Makefile is the only place where the project says how its tests are run.
    ...(script === undefined && { runner: /\b(node|bun|vitest|jest|mocha|ava)\b/i }),
  };
};

function workspacesOf(files: SourceFiles, { workspaces }: PackageJson): Map<string, PackageJson> {
  const listed = /^packages:(.*(?:\n(?:[\s#-].*)?$)*)/m.exec(files.read("pnpm-workspace.yaml"));
  const inYaml = listed?.[1]?.replace(/#.*|^\s*- /gm, "").match(/[^\s"',[\]]+/g) ?? [];
  const manifests = [...workspaces, ...inYaml].map((glob) => posix.join(glob, "package.json"));
  return new Map(
    files.paths.filter(pathSet(manifests).has).flatMap((path) => {
      const member = path === "package.json" ? undefined : readPackageJson(files, path);
      return member === undefined ? [] : [[posix.dirname(path), member] as const];
    }),
  );
}

function workspacesCommand(
  members: ReadonlyMap<string, PackageJson>,
  manager: PackageManager,
): string | undefined {
  const all = [...members].map(([folder, { scripts }]) => {
    return { folder, hasScript: "test" in scripts, command: testScriptCommand(scripts, manager) };
  });
  const tested = all.filter(({ command }) => command !== undefined);
  if (tested.length === 0) return undefined;
  // One placeholder would fail the lot, and one watcher would never end.
  const isPlain = all.every(({ hasScript, command }) => {
    return command === (hasScript ? manager.test : undefined);
  });
  if (isPlain && manager.testAll !== undefined) return manager.testAll;
  return tested
    .map(({ folder, command }) => `(cd ${shellWord(folder)} && ${command})`)
    .join(" && ");
}

function runnerCommand(
  { dependencies }: PackageJson,
  { exec }: PackageManager,
  tests: readonly string[],
): string | undefined {
  if (tests.some((text) => /["']bun:test["']/.test(text))) return "bun test";
  if (tests.some((text) => /["']node:test["']/.test(text))) return "node --test";
  const [, runner] = Object.entries(RUNNERS).find(([name]) => dependencies.includes(name)) ?? [];
  return runner && `${exec} ${runner}`;
}
