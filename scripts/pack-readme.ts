// A package's `prepack` and, with --undo, its `postpack`: gives the tarball a README whose links
// work outside the checkout. They lead to PAWL_SOURCE_URL, which the release workflow sets.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { withoutRelativeLinks } from "./readme-links.js";
import { ROOT, UNPACKED_README } from "./workspace.js";

if (process.argv.includes("--undo")) {
  if (existsSync(UNPACKED_README)) renameSync(UNPACKED_README, "README.md");
} else if (existsSync(UNPACKED_README)) {
  throw new Error(`A pack was cut short. Run \`npm run postpack\` in ${process.cwd()}.`);
} else if (existsSync("README.md")) {
  const base = process.env.PAWL_SOURCE_URL || undefined;
  const text = readFileSync("README.md", "utf8");
  mkdirSync(dirname(UNPACKED_README), { recursive: true });
  renameSync("README.md", UNPACKED_README);
  writeFileSync("README.md", withoutRelativeLinks(text, relative(ROOT, process.cwd()), base));
}
