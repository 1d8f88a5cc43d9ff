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

test("a home folder with a file system of its own keeps its stand-ins there", ({ skip }) => {
  const device = (path) => fs.statSync(path, { throwIfNoEntry: false })?.dev;
  skip([undefined, device("/var/tmp")].includes(device("/dev/shm")), "needs /dev/shm");
  const home = fs.mkdtempSync("/dev/shm/pawl-test-");
  onTestFinished(() => removeWithStandIns(home));
  expect(standInFor(`${home}/.local/room`)).toMatch(`${home}/pawl-rooms/`);

  // One that others can enter is not used.
  fs.chmodSync(`${home}/pawl-rooms`, 0o755);
  expect(standInFor(`${home}/.local/room`)).not.toMatch("/pawl-rooms/");
  removeWithStandIns(`${home}/.local`);
});
