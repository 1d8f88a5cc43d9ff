import { posix } from "node:path";
import { changedBetween, parentOf, type Tree, textOf } from "@pawl/git";
import { loadGraph, reach } from "@pawl/source";
import { scriptsOf } from "../definition/shared-files.js";
import type { Project } from "./package.js";

const LIFECYCLE = /^((pre|post)?(install|prepare)|prepublish|dependencies|pnpm:devPreinstall)$/;
const RUN_BY_INSTALL =
  /(^|\/)(setup\.py|(hatch_|pdm_)?build\.py|binding\.gyp|\.pnpmfile\.c?js|\.npmrc|\.yarnrc(\.yml)?|pip\.conf)$|\.(patch|diff)$/;
const APPLIES_PATCHES = /patch-package|patchedDependencies|@patch:|"patch:|composer-patches/;

/** The files of a project that an install applies to its dependencies. */
export function findPatchFiles(project: Project): string[] {
  const paths = [...project.files.keys()].filter((path) => /\.(patch|diff)$/.test(path));
  if (paths.length === 0) return [];
  const texts = [...project.manifests.values()].filter((text) => APPLIES_PATCHES.test(text));
  return paths.filter((path) =>
    texts.some((text) => /(^|\/)patches\//.test(path) || text.includes(posix.basename(path))),
  );
}

/** The files in which the work has added to or changed the project's own part in an install. */
export function findChangedSteps(source: Tree, files: Tree): string[] {
  const changed = changedBetween(source, files).filter((path) => files.has(path));
  if (changed.length === 0) return [];
  const manifests = [...files.keys()].filter((path) => posix.basename(path) === "package.json");
  const stepsIn = (tree: Tree, path: string): string[] => {
    const scripts = scriptsOf(textOf(tree.get(path)));
    const called = (name: string): string[] =>
      (scripts[name]?.split(/[\s"';&|]+/) ?? []).filter((word) => Object.hasOwn(scripts, word));
    return [
      ...reach(
        Object.keys(scripts).filter((name) => LIFECYCLE.test(name)),
        called,
      ),
    ].map((name) => scripts[name] ?? "");
  };
  const steps = new Map(manifests.map((path) => [path, stepsIn(files, path)]));
  const named = [...steps].flatMap(([path, lines]) =>
    lines
      .flatMap((line) => line.split(/[\s"';&|=]+/))
      .flatMap((word) => ["", ".js"].map((ending) => posix.join(parentOf(path), word + ending)))
      .filter((script) => files.has(script)),
  );
  const read = (path: string): string => textOf(files.get(path)) ?? "";
  const scripts =
    named.length === 0
      ? new Set()
      : reach(named, loadGraph({ paths: [...files.keys()], read }).importsOf);
  const hasNewStep = (path: string): boolean => {
    const lines = steps.get(path) ?? [];
    return lines.length > 0 && lines.join("\n") !== stepsIn(source, path).join("\n");
  };
  return changed.filter(
    (path) => RUN_BY_INSTALL.test(path) || scripts.has(path) || hasNewStep(path),
  );
}
