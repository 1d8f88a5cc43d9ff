import { pathWithin, resolvePath } from "@pawl/core";
import { ChangedPaths } from "./changed-paths.js";
import { MAX_LISTED, MAX_READ_BYTES, MAX_TEXT_BYTES } from "./limits.js";
import { baseName, folderName, joinPath } from "./path-names.js";
import type { FileKind, FileStat, FolderEntry, Reader } from "./reader.js";
import { type Stream, textOf } from "./stream.js";
import { UNKNOWN } from "./unknown.js";

/** A name in the file system, as the line so far has left it. */
export interface FileNode {
  readonly kind: FileKind;
  /** Where on disk its content is, or its children are. */
  readonly origin?: string;
  readonly content?: Stream;
  /** Where a symlink that the line made or moved points. */
  readonly target?: string;
  /** The file that this one is a hard link to. */
  readonly twin?: string;
  /** What the line did to names in it. One that it removed has no node. */
  children?: Map<string, FileNode | undefined>;
}

/** The disk, overlaid with what earlier commands of the line did to it. Paths are absolute. */
export class FileView {
  readonly changed = new ChangedPaths();
  /** An answer was about a changed path. If the change failed, the answer is wrong. */
  reliedOnChanges = false;

  private readonly root: FileNode = { kind: "folder", origin: "/" };
  private readonly stats = new Map<string, FileStat | undefined>();
  /** Folders with their links resolved. Only a change to a link or a folder can alter these. */
  private readonly realFolders = new Map<string, string>();
  private readonly removedLinks: string[] = [];
  private hasLinks = false;
  private listed = 0;
  private bytesRead = 0;

  constructor(private readonly reader: Reader | undefined) {}

  /** The path as an effect names it: only `..` and links made in this line are resolved. */
  name(path: string, followLast: boolean): string {
    if (this.hasLinks) {
      let crossed = false;
      const readLink = (link: string): string | undefined => {
        crossed ||= this.node(link)?.target !== undefined;
        return this.readLink(link);
      };
      const real = resolvePath(path, readLink, followLast);
      if (crossed) return real;
    }
    const up = `${path}/`.lastIndexOf("/../");
    if (up === -1) return resolvePath(path);
    return resolvePath(`${this.real(path.slice(0, up + 3))}/${path.slice(up + 3)}`);
  }

  real(path: string, followLast = true): string {
    const readLink = (link: string): string | undefined => this.readLink(link);
    const slash = path.lastIndexOf("/");
    const [folder, name] = [path.slice(0, slash), path.slice(slash + 1)];
    if (/^\.{0,2}$/.test(name)) return resolvePath(path, readLink, followLast);
    const realFolder = this.realFolders.get(folder) ?? resolvePath(folder, readLink);
    this.realFolders.set(folder, realFolder);
    const real = joinPath(realFolder, name);
    return followLast && this.node(real)?.kind === "link" ? resolvePath(real, readLink) : real;
  }

  /** What is at a path, for deciding what a command does. */
  find(path: string, followLast = true): FileNode | undefined {
    const real = this.real(path, followLast);
    this.reliedOnChanges ||= this.changed.has(real);
    return this.node(real);
  }

  /** The same for keeping this view up to date, which decides nothing. */
  peek(path: string, followLast = true): FileNode | undefined {
    return this.node(this.real(path, followLast));
  }

  /** Notes that a path is to change, and with it the missing folders that may be made above it. */
  change(path: string, followLast: boolean, below = true): void {
    const { changed } = this;
    let real = this.real(path, followLast);
    this.reliedOnChanges ||= changed.rerouted;
    changed.rerouted ||= this.node(real)?.kind === "link";
    changed.add(real, below);
    for (real = folderName(real); !this.node(real) && !changed.has(real); real = folderName(real)) {
      changed.add(real, false);
    }
  }

  /** Size and time, for a file that the line has not changed. */
  stat(path: string, followLast = true): FileStat | undefined {
    const origin = this.find(path, followLast)?.origin;
    return origin === undefined ? undefined : this.diskStat(origin);
  }

  /** Whether the way to a path has a link on disk that the line has taken away. */
  passesRemovedLink(path: string): boolean {
    return this.removedLinks.some((link) => pathWithin(link, path) !== undefined);
  }

  twinOf(path: string): string | undefined {
    return this.hasLinks ? this.peek(path)?.twin : undefined;
  }

  /** A folder's entries in order, or `undefined` when they cannot be told or are too many. */
  list(path: string): FolderEntry[] | undefined {
    if (this.reader === undefined || this.listed > MAX_LISTED) return undefined;
    const node = this.find(path);
    if (node?.kind !== "folder") return [];
    this.reliedOnChanges ||= this.changed.hasEntryOf(this.real(path));
    const onDisk = (node.origin === undefined ? [] : this.reader.list(node.origin)) ?? [];
    this.listed += onDisk.length + (node.children?.size ?? 0) + 1;
    if (this.listed > MAX_LISTED) return undefined;
    const entries = onDisk.filter(({ name }) => !node.children?.has(name));
    for (const [name, child] of node.children ?? []) {
      if (child !== undefined) entries.push({ name, kind: child.kind });
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  bytes(path: string, maxBytes = MAX_READ_BYTES): Uint8Array | undefined {
    const node = this.find(path);
    if (node?.kind !== "file" || node.origin === undefined) return undefined;
    const unread = MAX_READ_BYTES - this.bytesRead;
    const bytes = this.reader?.readFile(node.origin, Math.min(maxBytes, unread));
    this.bytesRead += (bytes?.length ?? 0) + 4096;
    return bytes;
  }

  text(path: string): string {
    const content = this.find(path)?.content;
    if (content !== undefined) return textOf(content);
    const bytes = this.bytes(path, MAX_TEXT_BYTES);
    return bytes === undefined ? UNKNOWN : new TextDecoder().decode(bytes);
  }

  /** Puts a node at a path whose last part is not followed, making the folders above it. */
  put(path: string, node: FileNode | undefined): void {
    this.hasLinks ||= node?.target !== undefined || node?.twin !== undefined;
    this.changed.rerouted ||= this.hasLinks;
    const real = this.real(path, false);
    const old = this.node(real)?.kind;
    if (node?.kind === "link" || old === "link" || old === "folder") this.realFolders.clear();
    if (old === "link" && node === undefined && this.removedLinks.length < 20)
      this.removedLinks.push(real);
    let parent = this.root;
    for (const name of folderName(real).split("/").filter(Boolean)) {
      const child = this.child(parent, name);
      // Nothing can be made below a file.
      if (child !== undefined && child.kind !== "folder") return;
      const folder: FileNode = child ?? { kind: "folder" };
      parent.children ??= new Map();
      parent.children.set(name, folder);
      parent = folder;
    }
    parent.children ??= new Map();
    parent.children.set(baseName(real), node);
  }

  readLink(real: string): string | undefined {
    const node = this.node(real);
    if (node?.kind !== "link") return undefined;
    return node.target ?? (node.origin && this.reader?.readLink(node.origin));
  }

  private node(real: string): FileNode | undefined {
    let node: FileNode | undefined = this.root;
    for (const name of real.split("/")) {
      if (name !== "") node = this.child(node, name);
      if (node === undefined) return undefined;
    }
    return node;
  }

  private child(parent: FileNode, name: string): FileNode | undefined {
    if (parent.children?.has(name)) return parent.children.get(name);
    if (parent.kind !== "folder" || parent.origin === undefined) return undefined;
    const origin = joinPath(parent.origin, name);
    const stat = this.diskStat(origin);
    return stat && { kind: stat.kind, origin };
  }

  private diskStat(path: string): FileStat | undefined {
    if (!this.stats.has(path)) this.stats.set(path, this.reader?.stat(path));
    return this.stats.get(path);
  }
}
