// A package's `prepack` and, with --undo, its `postpack`: gives the tarball a README whose links
// work outside the checkout. In a GitHub workflow they lead to the commit that is being published.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { withoutRelativeLinks } from "./readme-links.js";
import { ROOT } from "./workspace.js";

// Not beside the README, as npm packs every file whose name starts so.
const ORIGINAL = ".turbo/README.md";

if (process.argv.includes("--undo")) {
  renameSync(ORIGINAL, "README.md");
} else if (existsSync(ORIGINAL)) {
  throw new Error(`A pack was cut short. Move ${process.cwd()}/${ORIGINAL} back, or delete it.`);
} else {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_SHA: commit } = process.env;
  const base = server && name && commit ? `${server}/${name}/blob/${commit}` : undefined;
  const text = readFileSync("README.md", "utf8");
  mkdirSync(dirname(ORIGINAL), { recursive: true });
  renameSync("README.md", ORIGINAL);
  writeFileSync("README.md", withoutRelativeLinks(text, relative(ROOT, process.cwd()), base));
}
