import type { Placed } from "./compare.js";
import { type OutlinedFile, outlineFile } from "./find.js";
import type { FileRole, FoundTest, Site, Splice } from "./outline.js";
import { placeOf } from "./pair.js";

/** A version of a source file. */
export interface SourceText {
  readonly text: string;
  readonly role?: FileRole | undefined;
}

/** A test of the files that are being edited. */
export type Present = Placed & FoundTest;

/** A site, and the file that it is in. */
export type PlacedSite = Site & { readonly path: string };

/** Some source files, and the edits that are to be made to them. */
export class Draft {
  readonly #files = new Map<string, OutlinedFile & { readonly written: string }>();
  readonly #sites = new Map<string, PlacedSite>();
  readonly #splices = new Map<string, Splice[]>();

  /** Takes in a file, and gives what was read from it. */
  open(path: string, { text, role = {} }: SourceText): OutlinedFile {
    const file = { ...outlineFile(path, text, role), written: text };
    this.#files.set(path, file);
    for (const site of file.sites) {
      const { scope, documents } = site;
      const keys = [placeOf(path, scope), ...(documents ? [scope.join("\0")] : [])];
      for (const [at, key] of keys.entries())
        if (!this.#sites.has(`${at} ${documents} ${key}`))
          this.#sites.set(`${at} ${documents} ${key}`, { ...site, path });
    }
    return file;
  }

  file(path: string): OutlinedFile | undefined {
    return this.#files.get(path);
  }

  /** The site for code at a place, or for the docs of one thing there. */
  site(place: string, documents?: string): PlacedSite | undefined {
    return this.#sites.get(`0 ${documents} ${place}`);
  }

  /** The docs of a thing with this name, in whichever file. */
  docsAnywhere({ scope, name }: Placed): PlacedSite | undefined {
    return this.#sites.get(`1 ${name} ${scope.join("\0")}`);
  }

  edit(path: string, splices: readonly Splice[]): void {
    if (!this.#splices.get(path)?.push(...splices)) this.#splices.set(path, [...splices]);
  }

  /** Whether anything is put in between two offsets. */
  addsWithin({ path, from, to }: Present): boolean {
    const splices = this.#splices.get(path) ?? [];
    return splices.some((each) => each.from > from && each.to < to && each.insert !== "");
  }

  /** The text of each file that the edits change, with the line ends and the mark that it came with. */
  finish(): Map<string, string> {
    const texts = new Map<string, string>();
    for (const [path, splices] of this.#splices) {
      const { text = "", written = "" } = this.#files.get(path) ?? {};
      let [edited, at] = ["", 0];
      const inOrder = splices.toSorted((a, b) => a.from - b.from || a.to - b.to);
      for (const { from, to, insert } of inOrder) {
        edited += text.slice(at, Math.max(at, from)) + insert;
        at = Math.max(at, to);
      }
      edited += text.slice(at);
      const mark = written.startsWith("\uFEFF") ? "\uFEFF" : "";
      const lineEnd = written.includes("\r\n") ? "\r\n" : "\n";
      if (edited !== text) texts.set(path, mark + edited.replaceAll("\n", lineEnd));
    }
    return texts;
  }
}
