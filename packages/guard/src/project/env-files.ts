import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { secretFileKind } from "@pawl/core";
import { namesIn } from "@pawl/state";
import { type EnvValue, findEnvValues } from "@pawl/text";

// What is installed or built has no env file of the project's own, and most of its folders.
const PASSED_OVER =
  " node_modules .git .venv venv vendor target dist build coverage __pycache__ site-packages .next .nuxt .cache .tox .gradle .terraform Pods ";
const MAX_FOLDERS = 2000;
const MAX_FILES = 100;
const MAX_BYTES = 256 * 1024;

/** Whether a path is named as a list of variables is. An example is not. */
export function isEnvFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const mayBe = name.includes("env") || name.startsWith(".dev.") || name.startsWith(".secret");
  return mayBe && secretFileKind(`/${name}`) === "env";
}

/** Some env files, and the others that lie directly in a folder. */
export function withEnvFilesIn(folder: string, known: readonly string[]): string[] {
  const paths = namesIn(folder).map((name) => `${folder}/${name}`);
  return [...known, ...paths.filter((path) => !known.includes(path) && isEnvFile(path))];
}

/** The env files in and below a folder, ignored ones too. The nearest folders are searched first. */
export function findEnvFiles(root: string): string[] {
  const folders = [root];
  const files: string[] = [];
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const path = `${folder}/${entry.name}`;
      if (!entry.isDirectory()) {
        if (isEnvFile(entry.name)) files.push(path);
      } else if (folders.length < MAX_FOLDERS && !PASSED_OVER.includes(` ${entry.name} `)) {
        folders.push(path);
      }
    }
  }
  return files.slice(0, MAX_FILES);
}

/** The values in an env file. One that cannot be read has none, as the record must still be made. */
export function readEnvFile(path: string): EnvValue[] {
  try {
    // A password manager may serve the file through a pipe, where a read would wait for a person.
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) return [];
    const text = readFileSync(path, "utf8");
    // PowerShell's `>` writes UTF-16.
    return findEnvValues(text.includes("\0") ? readFileSync(path, "utf16le") : text);
  } catch {
    return [];
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
