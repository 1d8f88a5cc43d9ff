import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { describeSize, sizeOnDisk } from "./index.js";

const MB = 1 << 20;
const megabytes = (...paths) => Math.round(sizeOnDisk(paths) / MB);

test("a size is what removal would free", () => {
  const top = fs.mkdtempSync(`${tmpdir()}/size-`);
  onTestFinished(() => fs.rmSync(top, { recursive: true }));
  fs.mkdirSync(`${top}/a/deep`, { recursive: true });
  fs.mkdirSync(`${top}/b`);
  fs.writeFileSync(`${top}/a/deep/own`, randomBytes(MB));
  fs.writeFileSync(`${top}/b/shared`, randomBytes(2 * MB));
  fs.linkSync(`${top}/b/shared`, `${top}/a/shared`);
  fs.symlinkSync(`${top}/b`, `${top}/a/link`);

  expect(megabytes(`${top}/a`, `${top}/missing`)).toBe(1);
  expect(megabytes(`${top}/a`, `${top}/b`)).toBe(3);
});

test.each([
  [0, "0 kB"],
  [4096, "5 kB"],
  [5_300_000, "5.3 MB"],
  [512_000_000, "512 MB"],
  [1_900_000_000, "1.9 GB"],
])("%d bytes are %s", (bytes, text) => {
  expect(describeSize(bytes)).toBe(text);
});
