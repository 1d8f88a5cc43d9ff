// Fails when a package.json does not list what its built package needs, or lists more.
// With --write, first copies what the CLI installs into the root package.json.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  cliProblems,
  dependencyProblems,
  importsIn,
  inlinedIn,
  withCliFields,
} from "./manifests.js";
import {
  builtFiles,
  conclude,
  NOTICES,
  ROOT,
  readManifest,
  workspacePackages,
} from "./workspace.js";

const cli = readManifest("apps/cli");
if (process.argv.includes("--write")) {
  const root = withCliFields(readManifest("."), cli);
  writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(root, null, 2)}\n`);
}

function importsOf(dir: string): string[] {
  return [...builtFiles(dir, "**/*.{js,d.ts,txt}")].flatMap(([file, text]) =>
    file === NOTICES ? inlinedIn(text) : importsIn(file, text),
  );
}

const libraries = workspacePackages().filter(({ name }) => name !== cli.name);
const manifests = libraries.map(({ manifest }) => manifest);
conclude("manifests", [
  ...libraries.flatMap(({ dir, manifest }) =>
    dependencyProblems(manifest, importsOf(dir)).map((problem) => `${dir} ${problem}`),
  ),
  ...cliProblems(cli, readManifest("."), manifests).map((problem) => `apps/cli ${problem}`),
]);
