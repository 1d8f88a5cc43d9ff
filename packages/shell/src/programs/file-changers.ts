import { recordOutput } from "../bash/redirects.js";
import { baseName, folderName, joinPath, withoutFinalSlash } from "../path-names.js";
import { hasGlob } from "../pattern.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { ifEmpty, isKnown } from "../unknown.js";

/** Programs that make, remove and mark files. */
export const fileChangers: readonly Program[] = [
  {
    name: "rm grm",
    options: `[iIPWx] -f|--force -r|-R|--recursive -d|--dir -v|--verbose --interactive=?
      --one-file-system --preserve-root=?`,
    run: (call) => {
      for (const word of call.operands) remove(call, word, call.has("-r"));
    },
    examples: () => ({
      "rm -rf tests README.md": "delete README.md tests/**",
      "rm --rec -- -a tests/unit": "delete -a/** tests/unit/**",
      "rm -r spec": "delete spec",
      "rm -r spec/": "delete tests/**",
      "rm spec && mkdir spec && touch spec/a": "delete spec; opaque",
      "rm -f tests/*.log": "opaque",
      "rm tests": "nothing",
      'rm "tests/$name"': "delete tests/*; opaque",
      'rm -r "$DIR"/*': "delete-if-empty /*; opaque",
      'rm -r "${DIR:?}"/*': "opaque",
      'set -u; rm -r "$DIR"/*': "opaque",
      "rm --unheard-of a": "delete a; opaque",
    }),
  },
  {
    name: "unlink",
    operands: "delete",
    examples: () => ({ "unlink README.md": "delete README.md" }),
  },
  {
    name: "rimraf trash trash-put del del-cli srm",
    options: "[frv] --force --verbose",
    operands: "delete-tree",
    examples: () => ({ "rimraf tests": "delete tests/**" }),
  },
  {
    name: "rmdir",
    options: "-p|--parents! -v|--verbose --ignore-fail-on-non-empty",
    run: (call) => {
      for (const word of call.operands) removeIfEmpty(call, word);
    },
    examples: () => ({
      "mkdir a; rmdir a": "write a/; delete a; opaque",
      "rmdir tests": "nothing",
    }),
  },
  {
    name: "shred",
    options: `[fvxz] --force --zero --verbose -u --remove=? -n|--iterations= -s|--size= --random-source=read`,
    run: (call) => {
      for (const word of call.operands) call.write(word, { fate: "discarded" });
      if (call.has("-u", "--remove")) for (const word of call.operands) call.delete(word);
    },
    examples: () => ({ "shred -n1 -u README.md": "write README.md; delete README.md" }),
  },
  {
    name: "mkdir",
    options: "-p|--parents -v|--verbose -m|--mode= -Z --context=?",
    run: (call) => {
      for (const word of call.operands) makeFolder(call, word);
      call.output = "";
    },
    examples: () => ({ "mkdir -p -m 700 a/b": "write a/b/", "mkdir -p tests": "nothing" }),
  },
  {
    name: "touch",
    options: `[afm] -c|--no-create -h|--no-dereference -d|--date= -t= -A= -r|--reference=list --time=`,
    run: (call) => {
      for (const word of call.operands) {
        if (call.has("-h")) call.change(word, { noFollow: true });
        else if (call.has("-c") ? call.kind(word) : call.peek(word)) call.change(word);
        else if (!call.has("-c") || !call.walk.knowsFiles || !call.path(word)) call.write(word);
      }
    },
    examples: () => ({ "touch -r tests/data.json a": "write a; list tests/data.json" }),
  },
  {
    name: "truncate",
    options: "-c|--no-create -o|--io-blocks -s|--size= -r|--reference=list",
    run: (call) => {
      const empties = /^0+[a-z]*$/i.test(call.value("-s") ?? "");
      for (const word of call.operands) call.write(word, empties ? { fate: "discarded" } : {});
    },
    examples: () => ({
      "truncate -s 0 README.md": "write README.md",
      "gtruncate -s0 a": "write a",
    }),
  },
  {
    name: "fallocate mkfifo mknod",
    options: "[cdinpvxz] -l|--length= -o|--offset= -m|--mode=",
    operands: "write",
    examples: () => ({ "fallocate -l 1K a": "write a" }),
  },
  {
    name: "mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mke2fs mkswap blkdiscard",
    opaque: true,
    options: "[Ffqv] -t|--type= -L|--label= -b= -m= -E= -O= -U=",
    run: (call) => call.write(call.operands[0] ?? "", { fate: "discarded" }),
    examples: () => ({ "mkfs -t ext4 /dev/sdb1": "write /dev/sdb1; opaque" }),
  },
  {
    name: "chmod",
    syntax: "raw",
    run: (call) => {
      // A mode such as `-x` looks like an option, so only the real options are taken as such.
      const isOption = (word: string): boolean => /^-[RcfvhHLP]+$|^--/.test(word);
      const options = call.args.filter(isOption);
      const words = call.args.filter((word) => !isOption(word));
      const hasMode = !options.some((option) => option.startsWith("--ref"));
      const recursive = options.some((option) => /^-\w*R|^--rec/.test(option));
      if (options.includes("--reference") || options.includes("--")) call.opaque("unlisted-option");
      changeEach(call, words.slice(hasMode || options.includes("--reference") ? 1 : 0), recursive);
    },
    examples: () => ({
      "chmod -x scripts/build.sh": "write scripts/build.sh",
      "chmod -R u+w tests": "write tests/**",
      "chmod --reference=tests/data.json README.md": "write README.md",
    }),
  },
  {
    name: "chown chgrp chcon chflags",
    options: "[cfvhHLP] -R|--recursive --reference=list --from= --dereference --verbose",
    run: (call) =>
      changeEach(call, call.operands.slice(call.has("--reference") ? 0 : 1), call.has("-R")),
    examples: () => ({ "chown -R dev:dev tests": "write tests/**" }),
  },
  {
    name: "chattr setfacl setfattr",
    options: "[Vfbkdia] -R|--recursive -m|--modify= -x|--remove= -n= -v= --set=",
    run: (call) =>
      changeEach(
        call,
        call.operands.filter((word) => !/^[+=]/.test(word)),
        call.has("-R"),
      ),
    examples: () => ({ "chattr +i README.md": "write README.md" }),
  },
  {
    name: "tee sponge",
    options: "-a|--append -i|--ignore-interrupts -p --output-error=?",
    run: (call) => {
      const { stream } = call.shell.input;
      for (const word of call.operands) recordOutput(call.shell, word, stream, call.has("-a"));
      call.output = stream;
    },
    examples: () => ({
      "echo x | tee -a a b": "write a b",
      "echo x | tee -- -a": "write -a",
      "echo x | tee /dev/stderr": "nothing",
    }),
  },
  {
    name: "dd",
    syntax: "raw",
    run: (call) => {
      for (const word of call.args) {
        if (word.startsWith("of=")) call.write(word.slice(3));
        else if (word.startsWith("if=")) call.read(word.slice(3));
        else if (!/^[a-z]+=/.test(word)) call.opaque("dynamic-argument");
      }
    },
    examples: () => ({ "dd if=README.md of=a bs=1": "write a; read README.md" }),
  },
  {
    name: "mktemp",
    options: "-d|--directory -u|--dry-run -q|--quiet -t -p= --tmpdir=? --suffix=",
    run: makeTemporary,
    examples: () => ({
      "mktemp -p tests": "write tests/tmp.XXXXXXXXX1; opaque",
      "mktemp tests/a.XXX": "write tests/a.XX1; opaque",
      'cd "$(mktemp -d)" && rm -r tests':
        "write /tmp/tmp.XXXXXXXXX1/; delete /tmp/tmp.XXXXXXXXX1/tests/**; opaque",
    }),
  },
  {
    name: "split",
    options: `[dexu] -a|--suffix-length= -b|--bytes= -C|--line-bytes= -l|--lines= -n|--number= -p= #
      -t|--separator= --additional-suffix= --numeric-suffixes=? --verbose --filter=command!`,
    run: (call) =>
      writePieces(
        call,
        call.operands[1] ?? "x",
        call.has("-d", "--numeric-suffixes") ? "00" : "aa",
      ),
    examples: () => ({
      "split -l 1 README.md tests/p-": "write tests/p-aa; read README.md; opaque",
    }),
  },
  {
    name: "csplit",
    options: "[ksqz] --quiet --silent -f|--prefix= -b|--suffix-format= -n|--digits=",
    run: (call) => writePieces(call, call.value("-f") ?? "xx", "00"),
    examples: () => ({
      "csplit -f tests/p README.md 1": "write tests/p00; read README.md; opaque",
    }),
  },
];

export function remove(call: ProgramUse, word: string, recursive: boolean, fate?: "moved"): void {
  const isFolder = call.mayBeFolder(word, false);
  // `rm` refuses `.` and `..`, and a folder unless it is told otherwise.
  if (call.name === "rm" && /^\.\.?$/.test(baseName(word))) return;
  if (matchedNothing(call, word)) return;
  if (recursive) noteEmptyStart(call, word);
  if (recursive && isFolder) call.delete(word, { tree: true, ...(fate && { fate }) });
  else if (call.kind(word, false) !== "folder") call.delete(word, fate && { fate });
  else if (call.has("-d")) removeIfEmpty(call, word);
}

/** `rm -rf "$DIR"/*` starts at the root if `DIR` turns out to be empty. */
function noteEmptyStart(call: ProgramUse, word: string): void {
  const path = ifEmpty(word);
  if (path === word || !path.startsWith("/") || !isKnown(path)) return;
  if (call.walk.findings.unreached === 0 && !call.shell.settings.includes("nounset")) {
    call.operation({ type: "delete-if-empty", path });
  }
}

/** Bash hands on a pattern that matches nothing as it is, and no file has that name. */
export function matchedNothing(call: ProgramUse, word: string): boolean {
  const looked = call.walk.options.reader !== undefined && call.path(word) !== undefined;
  const unmatched = looked && hasGlob(word) && call.kind(word, false) === undefined;
  if (unmatched) call.opaque("unmatched-pattern");
  return unmatched;
}

function removeIfEmpty(call: ProgramUse, word: string): void {
  const path = call.path(word);
  const isFull = path !== undefined && call.walk.knowsFiles && call.walk.files.list(path)?.length;
  if (!isFull) call.delete(word, { fate: "kept" });
}

export function makeFolder(call: ProgramUse, word: string): void {
  if (call.kind(word) === "folder") return;
  call.change(withoutFinalSlash(word), { isFolder: true });
  if (call.peek(word, false) === undefined) call.put(word, { kind: "folder" });
}

function changeEach(call: ProgramUse, words: readonly string[], recursive: boolean): void {
  for (const word of words) {
    if (matchedNothing(call, word)) continue;
    call.change(word, recursive && call.mayBeFolder(word) ? { tree: true } : undefined);
  }
}

function makeTemporary(call: ProgramUse): void {
  const [template = "tmp.XXXXXXXXXX"] = call.operands;
  const inTemporary = call.operands.length === 0 || call.has("-t", "--tmpdir");
  const fallback = inTemporary ? (call.shell.value("TMPDIR") ?? "/tmp") : folderName(template);
  const folder = call.value("-p", "--tmpdir") ?? fallback;
  // The real name is random. This one only has to differ from the others in the line.
  const name = baseName(template).replace(/X(?=[^X]*$)|$/, String(call.walk.nextSerial()));
  const path = joinPath(folder, name + (call.value("--suffix") ?? ""));
  call.output = `${path}\n`;
  if (call.has("-u")) return;
  call.opaque("random-name");
  if (call.has("-d")) makeFolder(call, path);
  else call.write(path);
}

function writePieces(call: ProgramUse, prefix: string, first: string): void {
  call.read(call.operands[0] ?? "-");
  call.write(prefix + first + (call.value("--additional-suffix") ?? ""));
  call.opaque("numbered-files");
}
