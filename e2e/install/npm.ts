import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { ROOT } from "../../scripts/workspace.js";

/** Runs npm as from a fresh terminal, without the settings that an outer `npm run` hands down. */
export async function npm(cwd: string, ...args: string[]): Promise<string> {
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cafile))/.test(name),
  );
  const { stdout } = await execa("npm", ["--no-audit", "--no-fund", ...args], {
    cwd,
    env: Object.fromEntries(env),
    extendEnv: false,
  });
  return stdout;
}

/** Packs the packages that a filter of pnpm's names into `folder`, and gives their tarballs. */
export async function pack(folder: string, filter: string): Promise<string[]> {
  await npm(
    ROOT,
    "run",
    "pnpm",
    "--",
    "--filter-prod",
    filter,
    "pack",
    "--pack-destination",
    folder,
  );
  return readdirSync(folder).map((file) => join(folder, file));
}

/** Makes `dir` a project with one of our packages, as docs/install.md says to, and any others. */
export async function installInto(
  dir: string,
  name: string,
  others: readonly string[] = [],
): Promise<string> {
  const tarballs = await pack(join(dir, "vendor"), `${name}...`);
  writeFileSync(join(dir, "package.json"), '{ "private": true, "type": "module" }');
  await npm(dir, "install", ...tarballs, ...others);
  return dir;
}
