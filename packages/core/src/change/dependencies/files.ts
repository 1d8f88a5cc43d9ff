import { fileName } from "../edit.js";
import { manifestFormat } from "./formats.js";

const LOCKFILES: readonly string[] = [
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "bun.lockb",
  "deno.lock",
  "Cargo.lock",
  "poetry.lock",
  "uv.lock",
  "pdm.lock",
  "Pipfile.lock",
  "Gemfile.lock",
  "composer.lock",
  "go.sum",
  "mix.lock",
  "pubspec.lock",
  "Podfile.lock",
  "flake.lock",
  "packages.lock.json",
  "gradle.lockfile",
  "Package.resolved",
];

/** Whether a package manager writes this file to pin versions. */
export function isLockfile(path: string): boolean {
  return LOCKFILES.includes(fileName(path));
}

/** Whether this file is a manifest or a lockfile. */
export function isDependencyFile(path: string): boolean {
  return isLockfile(path) || isManifest(path);
}

/** Whether this file lists the packages that a project asks for. */
export function isManifest(path: string): boolean {
  return manifestFormat(path) !== undefined;
}
