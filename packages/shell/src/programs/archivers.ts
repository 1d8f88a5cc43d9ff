import { substitution } from "../formats/line-edits.js";
import { baseName, joinPath, pathFrom, stripFolders } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { parseAs } from "../spec/run-program.js";
import { fromLines, linesOf } from "../stream.js";
import { UNKNOWN } from "../unknown.js";
import { choose, membersOf, pack, unpack } from "./archive-members.js";

const TAR_OPTIONS = `[ahijJlmopPSvwzZ] -s! -c|--create -x|--extract|--get -t|--list -r|--append -u|--update -d|--diff|--compare
  -A|--concatenate --delete -f|--file= -C|--directory= -O|--to-stdout -k|--keep-old-files|--skip-old-files -b=
  -T|--files-from=read -X|--exclude-from=read --exclude= --exclude-vcs --strip-components= --remove-files --wildcards
  --gzip --bzip2 --xz --zstd --verbose --overwrite --no-same-owner --no-same-permissions --preserve-permissions --null
  --owner= --group= --mtime= --sort= --format= --numeric-owner --no-recursion --absolute-names --dereference
  --transform|--xform=! --one-top-level=?! -I|--use-compress-program=! --to-command=command! -g|--listed-incremental=write`;

/** Programs that pack and unpack files. */
export const archivers: readonly Program[] = [
  {
    name: "tar gtar bsdtar",
    syntax: "raw",
    run: (call) => parseAs(call, TAR_OPTIONS, withDashes(call.args), tar),
    examples: () => ({
      "tar xf tests.tar": "write tests/data.json; read tests.tar",
      "tar -xf tests.tar -C docs --strip-components 1": "write docs/data.json; read tests.tar",
      "tar -x < tests.tar": "write tests/data.json; read tests.tar",
      "tar xkf tests.tar": "read tests.tar",
      "tar -xOf tests.tar": "read tests.tar",
      "bsdtar -s /a/b/ -xf tests.tar": "read tests.tar; opaque",
      "tar -tvf tests.tar": "read tests.tar",
      "tar czf a.tgz -C tests unit": "write a.tgz; read tests/unit/**",
      "tar -cf a.tar --remove-files README.md": "write a.tar; delete README.md; read README.md",
      "tar -C build/stage -c tests | tar -x":
        "write tests/data.json; read build/stage/tests/**; opaque",
      "tar -xf unseen.tar -C tests": "write tests/*; read unseen.tar; opaque",
    }),
  },
  {
    name: "unzip zipinfo",
    options: "[aCLoqX] -l|-t|-v|-z|-Z|-1|-p|-c -d= -j -n -f -u -x -P=",
    run: unzip,
    examples: () => ({
      "unzip -oq tests.zip": "write tests/data.json; read tests.zip",
      "unzip -oj tests.zip -d docs": "write docs/data.json; read tests.zip",
      "unzip -o tests.zip -x 'tests/*'": "read tests.zip",
      "unzip -l tests.zip": "read tests.zip",
      "unzip -o tests.zip tests/data.json -l": "read tests.zip; opaque",
    }),
  },
  {
    name: "zip",
    options: `[DFfgjlquvXy] # -r|--recurse-paths -m|--move -d|--delete -x|--exclude= -i|--include= -@! -T! -O|--out=write
      -P|--password= -b|--temp-path=! -n|--suffixes= -Z|--compression-method=`,
    run: (call) => {
      // Every word after `-x` is a pattern, up to the next option.
      const patterns = new Set(wordsAfter(call.args, "-x"));
      const [archive = "", ...others] = call.operands;
      const words = others.filter((word) => !patterns.has(word));
      if (patterns.size > 1 && (call.has("-m") || patterns.has(archive))) call.opaque("option -x");
      const named = archive === "-" || baseName(archive).includes(".") ? archive : `${archive}.zip`;
      if (!call.has("-d")) pack(call, named, words, call.has("-m"), call.has("-r"));
      else call.write(named);
    },
    examples: () => ({
      "zip -qr a tests": "write a.zip; read tests/**",
      "zip -P x -r a.zip docs -x '*.log' .env": "write a.zip; read docs/**(!*.log)",
      "zip -m a.zip README.md": "write a.zip; delete README.md; read README.md",
    }),
  },
  {
    name: "7z 7za 7zz jar",
    syntax: "raw",
    opaque: true,
    run: (call) => {
      const [action = "", archive = "", ...words] = call.args.filter(
        (word, at) => at === 0 || !word.startsWith("-"),
      );
      const folder = call.args.find((word) => /^-o./.test(word))?.slice(2) ?? "";
      if (/^-?[xe]/.test(action)) unpack(call, membersOf(call, archive), folder);
      else if (/^-?[acu]/.test(action))
        pack(call, archive, words, call.args.includes("-sdel"), true);
    },
    examples: () => ({
      "7z x -odocs tests.zip": "write docs/tests/data.json; read tests.zip; opaque",
    }),
  },
  {
    name: "cpio",
    opaque: true,
    options: "[0adimotuv] -p|--pass-through -F|--file= -O=write -I=read -H= -D=",
    run: (call) => {
      const names = call.has("-p", "-o") ? linesOf(call.text(), call.has("-0") ? "\0" : "\n") : [];
      for (const name of names.filter((each) => call.kind(each) !== "folder")) {
        call.read(name);
        if (call.has("-p")) call.write(joinPath(call.operands[0] ?? "", name));
      }
    },
    examples: () => ({
      "echo README.md | cpio -pd docs": "write docs/README.md; read README.md; opaque",
    }),
  },
];

function wordsAfter(args: readonly string[], option: string): string[] {
  const rest = args.includes(option) ? args.slice(args.indexOf(option) + 1) : [];
  const end = rest.findIndex((word) => /^[-@]/.test(word));
  return rest.slice(0, end === -1 ? undefined : end);
}

/** `tar xf a.tar` is the old spelling, in which each letter's value follows in turn. */
function withDashes(args: readonly string[]): string[] {
  const [first = "-", ...rest] = args;
  if (!/^[a-zA-Z]{1,52}$/.test(first)) return [...args];
  const options = [...first].flatMap((letter) => [
    `-${letter}`,
    ...(/[bfgCITX]/.test(letter) ? rest.splice(0, 1) : []),
  ]);
  return [...options, ...rest];
}

function tar(call: ProgramUse): void {
  const archive = call.value("-f") ?? "-";
  const folder = call.values("-C").reduce(pathFrom, "");
  const listed = call
    .values("-T")
    .flatMap((file) => linesOf(call.text(file), call.has("--null") ? "\0" : "\n"));
  const words = [...call.operands, ...listed];
  if (/^[^/]+:/.test(archive)) call.opaque("network");
  if (call.has("-c", "-r", "-u", "-A")) {
    // Each `-C` holds for the names after it, which is followed only where there is one.
    if (call.values("-C").length > 1 || (call.has("-C") && call.has("--remove-files")))
      call.opaque("option -C");
    pack(call, archive, words, call.has("--remove-files"), !call.has("--no-recursion"), folder);
  } else if (call.has("--delete")) call.write(archive);
  else if (!call.has("-x") || call.has("-O", "--to-command")) {
    call.read(archive);
    if (call.has("-t") && !call.has("-v", "--verbose") && words.length === 0) {
      call.prints(() => fromLines(membersOf(call, archive)?.map(({ name }) => name) ?? [UNKNOWN]));
    }
  } else {
    const strip = Number(call.value("--strip-components") ?? 0);
    const transform = substitution(call.value("--transform") ?? "", false);
    const members = choose(membersOf(call, archive), words, call.values("--exclude"))?.map(
      (member) => {
        const name = call.has("-P") ? member.name : member.name.replace(/^\/+/, "");
        return { ...member, name: stripFolders(transform?.(name) ?? name, strip) };
      },
    );
    const renames = (call.has("--transform") && !transform) || call.has("--one-top-level");
    unpack(call, renames ? undefined : members, folder, call.has("-k"), strip > 0 ? [] : words);
  }
}

function unzip(call: ProgramUse): void {
  const [word = "", ...patterns] = call.operands;
  const archive = call.kind(word) !== "file" && call.kind(`${word}.zip`) ? `${word}.zip` : word;
  // After the archive, any option but these two is taken for the name of a member.
  const late = call.args.slice(call.args.indexOf(word)).filter((arg) => /^-[^dx]/.test(arg));
  if (late.length > 0 && call.name === "unzip") call.opaque(`option ${late[0]}`);
  if (call.has("-l") || call.name === "zipinfo") {
    call.read(archive);
    return;
  }
  const excluded = new Set(call.has("-x") ? call.args.slice(call.args.indexOf("-x") + 1) : []);
  const wanted = patterns.filter((pattern) => !excluded.has(pattern));
  const members = choose(
    membersOf(call, archive),
    wanted,
    patterns.filter((pattern) => excluded.has(pattern)),
  );
  const flat = members?.flatMap(({ name }) =>
    name.endsWith("/") ? [] : [{ name: baseName(name) }],
  );
  unpack(call, call.has("-j") ? flat : members, call.value("-d") ?? "", call.has("-n"));
}
