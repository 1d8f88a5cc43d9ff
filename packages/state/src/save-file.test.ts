import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { appendToFile, saveFile, saveFileInParts } from "./index.js";

function scratch() {
  const folder = fs.mkdtempSync(`${tmpdir()}/save-`);
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

test("writes through a link, and keeps the mode and the owner", () => {
  const folder = scratch();
  fs.writeFileSync(`${folder}/real`, "old");
  if (process.getuid() === 0) fs.chownSync(`${folder}/real`, 1234, 1234);
  fs.chmodSync(`${folder}/real`, 0o764);
  fs.symlinkSync("real", `${folder}/link`);
  const { mode, uid, gid } = fs.statSync(`${folder}/real`);

  saveFile(`${folder}/link`, "new", { mode: 0o600 });

  expect(fs.readlinkSync(`${folder}/link`)).toBe("real");
  expect(fs.readFileSync(`${folder}/real`, "utf8")).toBe("new");
  expect(fs.statSync(`${folder}/real`)).toMatchObject({ mode, uid, gid });
  expect(fs.readdirSync(folder)).toEqual(["link", "real"]);
});

test("makes the file that a link waits for", () => {
  const folder = scratch();
  fs.symlinkSync("real", `${folder}/link`);
  saveFile(`${folder}/link`, "new", { mode: 0o600 });
  expect(fs.readFileSync(`${folder}/real`, "utf8")).toBe("new");
  expect(fs.statSync(`${folder}/real`).mode & 0o777).toBe(0o600);
});

test("a failure halfway leaves the file as it was, and nothing beside it", async () => {
  const folder = scratch();
  fs.writeFileSync(`${folder}/page`, "old");
  const saving = saveFileInParts(`${folder}/page`, async (write) => {
    write("half");
    throw new Error("the source broke");
  });
  await expect(saving).rejects.toThrow("the source broke");
  expect(fs.readFileSync(`${folder}/page`, "utf8")).toBe("old");
  expect(fs.readdirSync(folder)).toEqual(["page"]);
});

test("an error names the file, and not the temporary one", () => {
  const path = `${scratch()}/gone/page`;
  expect(() => saveFile(path, "new")).toThrow(
    `Cannot write ${path}: ENOENT: no such file or directory. It is unchanged.`,
  );
});

test("appends without touching bytes that are not UTF-8", () => {
  const path = `${scratch()}/exclude`;
  fs.writeFileSync(path, Buffer.of(0xfc, 0x0a));
  appendToFile(path, "ü");
  expect([...fs.readFileSync(path)]).toEqual([0xfc, 0x0a, 0xc3, 0xbc]);
});
