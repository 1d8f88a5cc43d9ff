import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { ROOT } from "../../scripts/workspace.js";

/** Runs npm as from a fresh terminal, without the settings that an outer `npm run` hands down. */
export async function npm(cwd: string, ...args: string[]): Promise<void> {
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cafile))/.test(name),
  );
  await execa("npm", ["--no-audit", "--no-fund", ...args], {
    cwd,
    env: Object.fromEntries(env),
    extendEnv: false,
  });
}

/** Makes `dir` a project with one of our packages, as docs/install.md says to, and any others. */
export async function installInto(
  dir: string,
  name: string,
  others: readonly string[] = [],
): Promise<string> {
  const vendor = join(dir, "vendor");
  await npm(
    ROOT,
    "run",
    "pnpm",
    "--",
    "--filter-prod",
    `${name}...`,
    "pack",
    "--pack-destination",
    vendor,
  );
  writeFileSync(join(dir, "package.json"), '{ "private": true, "type": "module" }');
  await npm(dir, "install", ...readdirSync(vendor).map((file) => `./vendor/${file}`), ...others);
  return dir;
}
