import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { pathWithin } from "@pawl/core";
import { bytesOf, LINK_MODE, readTree, SUBMODULE_MODE, type TreeFile } from "@pawl/git";
import { shorten } from "@pawl/text";
import type { BareRepository } from "../workspace/bare-repository.js";
import type { Anchor } from "./prompt.js";

/** A commit's files, as far as an agent may see them. */
export interface VisibleCommit {
  readonly bare: BareRepository;
  readonly commit: string;
  isHeldOut(path: string): boolean;
}

const MAX_FILE = 64_000;
const MAX_FILES = 200;

/**
 * Reads files and folders for a prompt. They come from the commit, so no link that an agent makes
 * can lead the supervisor to a held-out test. What git does not track comes from the checkout.
 */
export function readAnchors(visible: VisibleCommit, names: readonly string[]): Anchor[] {
  const found = names.flatMap((name) => {
    const committed = readCommitted(visible, name);
    return committed.length > 0 ? committed : readFromDisk(visible, name);
  });
  return found
    .filter(({ text }) => !text.includes("\0"))
    .map(({ path, text }) => ({ path, text: shorten(text, MAX_FILE) }));
}

/** The files that a commit has at or under a path. A link is followed once, within the commit. */
export function readCommitted(visible: VisibleCommit, name: string, followsLinks = true): Anchor[] {
  const { bare, commit, isHeldOut } = visible;
  const under = pathWithin(bare.repo.root, resolve(bare.repo.root, name));
  if (under === undefined) return [];
  const read = ([path, file]: [string, TreeFile]): Anchor[] => {
    const text = decode(bytesOf(file));
    if (file.mode !== LINK_MODE) return [{ path, text }];
    return followsLinks ? readCommitted(visible, posix.join(posix.dirname(path), text), false) : [];
  };
  return [...readTree(bare.repo.root, commit, under || undefined)]
    .filter(([path, { mode }]) => mode !== SUBMODULE_MODE && !isHeldOut(path))
    .slice(0, MAX_FILES)
    .flatMap(read);
}

function readFromDisk({ bare: { repo }, isHeldOut }: VisibleCommit, name: string): Anchor[] {
  const start = resolve(repo.root, name);
  const stats = statSync(start, { throwIfNoEntry: false });
  const inner = stats?.isDirectory()
    ? readdirSync(start, { recursive: true, encoding: "utf8" }).sort()
    : [""];
  return inner
    .map((each) => resolve(start, each))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => ({ file, path: pathWithin(repo.root, file) ?? file }))
    .filter(({ path }) => !isHeldOut(path))
    .slice(0, MAX_FILES)
    .map(({ file, path }) => ({ path, text: decode(readFileSync(file)) }));
}

function decode(bytes: Buffer): string {
  return new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
}
