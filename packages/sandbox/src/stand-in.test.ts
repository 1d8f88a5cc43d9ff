import * as fs from "node:fs";
import { scratchDir } from "@pawl/testkit";
import { expect, onTestFinished, test } from "vitest";
import { removeWithStandIns, standInFor, standInHomes, throwAwayFolder } from "./index.js";

test("a folder with no dot folder in its path stands for itself", () => {
  const owner = `${scratchDir()}/state`;
  expect([standInFor(owner), standInHomes(owner)]).toEqual([owner, []]);
});

test("a stand-in lies in one of the homes, and goes with its owner", () => {
  const { path, release } = throwAwayFolder(`${scratchDir()}/.state`);
  const folder = standInFor(`${path}/room`);
  const homes = standInHomes(path)
    .filter(fs.existsSync)
    .map((home) => fs.realpathSync(home));
  expect(homes.filter((home) => folder.startsWith(`${home}/`))).toHaveLength(1);
  expect(folder).not.toContain("/.");
  release();
  expect(fs.existsSync(folder)).toBe(false);
});

test("stand-ins are in the home folder, unless others can enter their folder there", () => {
  const home = scratchDir();
  onTestFinished(() => removeWithStandIns(`${home}/.local`));
  expect(standInFor(`${home}/.local/room`)).toMatch(`${home}/pawl-rooms/`);
  fs.chmodSync(`${home}/pawl-rooms`, 0o755);
  expect(standInFor(`${home}/.local/room`)).not.toMatch("/pawl-rooms/");
});

test("state that is kept elsewhere gets no folder beside it by choice", () => {
  expect(standInHomes("/project/.state")[0]).toMatch(/^\/var\/tmp\/pawl-/);
});
