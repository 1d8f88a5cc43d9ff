import { execSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { treeFileOf } from "@pawl/git";
import { scratchDir } from "@pawl/testkit";
import { expect, test } from "vitest";
import { addFiles, copyTree } from "../index.js";

const FILES = new Map([
  ["a", treeFileOf("a")],
  ["dir/run", treeFileOf("#!/bin/sh", "100755")],
  ["link", treeFileOf("a", "120000")],
]);
const list = (folder) => readdirSync(folder, { recursive: true }).sort();

test("files, executables and links are written, and later changes are seen", () => {
  const folder = `${scratchDir()}/copy`;
  const copy = copyTree(folder, FILES);
  expect([readFileSync(`${folder}/a`, "utf8"), readlinkSync(`${folder}/link`)]).toEqual(["a", "a"]);
  expect(statSync(`${folder}/dir/run`).mode & 0o100).toBe(0o100);
  execSync("echo more >>a; mkdir new; touch new/file dir/new", { cwd: folder });
  expect(copy.made().sort()).toEqual(["dir/new", "new"]);
  expect(["a", "dir/run"].map(copy.touched)).toEqual([true, false]);
});

test("a second copy writes only what differs, and never through a link", () => {
  const [folder, outside] = [scratchDir(), scratchDir()];
  const changes = [];
  const options = {
    record: `${scratchDir()}/record.json`,
    spared: ["packages"],
    onChange: (change) => changes.push(change),
  };
  copyTree(folder, FILES, options);
  execSync(`rm -r dir; ln -s ${outside} dir; mkdir .git packages; touch stray packages/kept`, {
    cwd: folder,
  });
  copyTree(folder, new Map([...FILES].slice(0, 2)), options);
  expect(changes[1]).toEqual({ written: ["dir/run"], gone: ["link"] });
  expect(list(folder)).toEqual(["a", "dir", "dir/run", "packages", "packages/kept"]);
  expect(list(outside)).toEqual([]);
});

test("private files are added for their owner alone", () => {
  const folder = scratchDir();
  copyTree(folder, FILES);
  addFiles(folder, new Map([["dir/.env", treeFileOf("KEY=1")]]), { isPrivate: true });
  expect(statSync(`${folder}/dir/.env`).mode & 0o777).toBe(0o600);
  expect(list(folder)).toEqual(["a", "dir", "dir/.env", "dir/run", "link"]);
});
