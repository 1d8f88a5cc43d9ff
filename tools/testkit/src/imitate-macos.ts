// Sets up a test file of the `macos` project. On a real Mac there is nothing to imitate.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { afterAll } from "vitest";

if (process.platform !== "darwin") {
  const preload = `${import.meta.dirname}/as-macos.cjs`;
  createRequire(import.meta.url)(preload);

  // On macOS, /tmp and /var are links into /private.
  const folder = mkdtempSync(`${tmpdir()}/pawl-macos-`);
  mkdirSync(`${folder}/private`);
  symlinkSync("private", `${folder}/tmp`);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const env = { TMPDIR: `${folder}/tmp`, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  process.env.TMPDIR = env.TMPDIR;
  process.env.PAWL_TEST_ENV = JSON.stringify(env);
}
