import { existsSync } from "node:fs";
import { foldersOf } from "@pawl/git";
import { entriesOf, readStart, realPath } from "../paths.js";

const MAX_BYTES = 64 * 1024;

/** The packages outside a folder of dependencies that it leads to, by `npm link` or `pip install -e`. */
export function linkedPackages(folder: string): string[] {
  const top = entriesOf(folder);
  const scoped = top
    .filter(({ name }) => name.startsWith("@"))
    .flatMap(({ path }) => entriesOf(path));
  const linked = [...top, ...scoped]
    .filter(({ entry, path }) => entry.isSymbolicLink() && existsSync(`${path}/package.json`))
    .map(({ path }) => path)
    .filter((path) => !realPath(path).startsWith(`${realPath(folder)}/`));
  // Node looks for what such a package imports in every folder above it.
  const above = [...foldersOf(linked.map(realPath))].map((each) => `${each}/node_modules`);
  return [...linked, ...above, ...editableInstalls(folder)];
}

function editableInstalls(venv: string): string[] {
  if (!existsSync(`${venv}/pyvenv.cfg`)) return [];
  return entriesOf(`${venv}/lib`)
    .flatMap(({ path }) => entriesOf(`${path}/site-packages`))
    .filter(({ name }) => /\.(pth|egg-link)$|^_+editable_.*\.py$/.test(name))
    .flatMap(({ path }) => readStart(path, MAX_BYTES).match(/^\/.*\S|(?<=: ['"])\/[^'"]+/gm) ?? []);
}
