import { joinPath } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { UNKNOWN } from "../unknown.js";
import { passesArchive } from "./archive-members.js";
import { listTree } from "./tree.js";

const SUFFIXES: Readonly<Record<string, string>> = {
  gz: "gzip gunzip pigz unpigz",
  bz2: "bzip2 bunzip2 pbzip2",
  xz: "xz unxz",
  lzma: "lzma unlzma",
  lz: "lzip",
  Z: "compress uncompress",
  zst: "zstd unzstd",
  lz4: "lz4 unlz4",
  br: "brotli",
};

/** Compressors, most of which replace each file with its packed or unpacked form. */
export const compressors: Program = {
  name: Object.values(SUFFIXES).join(" "),
  options: `[efnNqv] # -z|--compress -c|--stdout|--to-stdout -d|--decompress|--uncompress -k|--keep -l|--list -t|--test
    -r|--recursive -S|--suffix= -T|--threads= -o|--output=write --rm --force --best --fast --quiet --verbose`,
  run: (call) => {
    if (call.has("-c")) passesArchive(call);
    for (const word of call.operands.filter((operand) => operand !== "-")) {
      if (!call.has("-r") || call.kind(word) === "file") convert(call, word);
      else for (const file of filesBelow(call, word)) convert(call, file);
    }
  },
  examples: () => ({
    "gzip -9 README.md": "write README.md.gz; delete README.md; read README.md",
    "gzip -r docs": "write docs/guide.md.gz; delete docs/guide.md; read docs/guide.md",
    "xz -k README.md": "write README.md.xz; read README.md",
    "gunzip a.tgz": "write a.tar; delete a.tgz; read a.tgz",
    "bzip2 -c README.md": "read README.md",
    "xz -t -d a.xz": "read a.xz; opaque",
    "zstd -S .x README.md": "write README.md.x; read README.md; opaque",
    "zstd README.md": "write README.md.zst; read README.md",
  }),
};

function filesBelow(call: ProgramUse, folder: string): string[] {
  const files = listTree(call, folder)?.filter(({ kind }) => kind === "file");
  return (files?.map(({ path }) => path) ?? [UNKNOWN]).map((path) => joinPath(folder, path));
}

function convert(call: ProgramUse, file: string): void {
  call.read(file);
  // Of several modes, the last one counts.
  const modes = [call.has("-z"), call.has("-d"), call.has("-l", "-t")];
  if (modes.filter(Boolean).length > 1) call.opaque("several-modes");
  if (call.has("-c", "-l", "-t")) return;
  const own = Object.keys(SUFFIXES).find((key) => SUFFIXES[key]?.split(" ").includes(call.name));
  const unpacks = call.has("-d") || /^[gb]?un/.test(call.name);
  // To `zstd`, `-S` is a switch, and a suffix of one's own need not start with a dot.
  if (call.has("-S") && (unpacks || !/^(?:gz|xz)$/.test(own ?? ""))) call.opaque("option -S");
  const unpacked = file.replace(/\.t[gbx]z2?$/, ".tar.gz").replace(/\.\w+$/, "");
  if (!call.has("-o"))
    call.write(unpacks ? unpacked : file + (call.value("-S") ?? `.${own}`), { noFollow: true });
  const keeps = /^(?:zst|lz4|br)$/.test(own ?? "") ? !call.has("--rm") : call.has("-k");
  if (!keeps) call.delete(file, { fate: "moved" });
}
