import { baseName } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { makeFolder } from "./file-changers.js";
import { copy, keepsExisting, linkSymbolically, move, transfersOf } from "./transfer.js";

const SHARED = `-t|--target-directory= -T|--no-target-directory -b --backup=? -S|--suffix=
  -v|--verbose -f|--force -i|--interactive -Z --context=?`;

/** Programs that put one file's content under another name. */
export const copiers: readonly Program[] = [
  {
    name: "cp gcp",
    options: `${SHARED} [HpxXc] -a|--archive -r|-R|--recursive -d|-P|--no-dereference -L|--dereference
      -l|--link -s|--symbolic-link -n|--no-clobber -u --update=? --parents --preserve=? --no-preserve=
      --reflink=? --sparse= --remove-destination --attributes-only --strip-trailing-slashes!`,
    run: cp,
    examples: () => ({
      "cp README.md tests": "write tests/README.md; read README.md",
      "cp -t tests/unit src/app.js": "write tests/unit/app.js; read src/app.js",
      "cp -a build/stage/. .": "write src/util.js tests/data.json; read build/stage/**",
      "cp -rT tests/unit docs": "write docs/util.test.js; read tests/unit/**",
      "cp -n README.md tests/data.json": "read README.md",
      "cp -b README.md list.txt": "write list.txt list.txt~; read README.md",
      "cp -b README.md data-link.json": "write data-link.json data-link.json~; read README.md",
      "cp --parents tests/data.json docs": "write docs/tests/data.json; read tests/data.json",
      "cp -l list.txt a && echo x > a": "write a list.txt; read list.txt; opaque",
      "cp -H -d README.md docs": "write docs/README.md; read README.md; opaque",
      'cp "$X" tests/': "write tests/*; opaque",
    }),
  },
  {
    name: "mv gmv",
    options: `${SHARED} -h -n|--no-clobber -u --update=? --strip-trailing-slashes!`,
    run: (call) => {
      for (const transfer of transfersOf(call)) move(call, transfer);
    },
    examples: () => ({
      "mv README.md tests/": "write tests/README.md; delete README.md; read README.md",
      "mv -nf README.md list.txt": "write list.txt; delete README.md; read README.md",
      "mv tests/unit u": "write u/util.test.js; delete tests/unit/**; read tests/unit/**",
      "mv spec s && echo x > s/data.json": "write s tests/data.json; delete spec; opaque",
    }),
  },
  {
    name: "ln gln link",
    options: `${SHARED} [dFLP] -s|--symbolic -r|--relative -n|-h|--no-dereference`,
    run: ln,
    examples: () => ({
      "ln -s tests t && echo x > t/data.json": "write t tests/data.json; opaque",
      "ln -s ../tests docs/t && rm docs/t/data.json":
        "write docs/t; delete tests/data.json; opaque",
      "ln tests/data.json h && echo x > h": "write h tests/data.json; read tests/data.json; opaque",
      "ln -s README.md data-link.json; : > data-link.json": "write data-link.json; opaque",
      "ln -S .old README.md list.txt": "write list.txt list.txt.old; read README.md",
      "ln -sfn src spec": "write spec",
      "ln -s tests/data.json": "write data.json",
    }),
  },
  {
    name: "install ginstall",
    options: `${SHARED} [cCDp] -d|--directory -s|--strip -m|--mode= -o|--owner= -g|--group=
      --compare --preserve-timestamps --strip-program=! -B=!`,
    run: (call) => {
      // To BSD, `-S` takes no value.
      if (call.args.includes("-S")) call.opaque("option -S");
      if (call.has("-d")) {
        for (const word of call.operands) {
          if (call.has("-m") && call.kind(word) === "folder") call.change(word);
          makeFolder(call, word);
        }
        return;
      }
      for (const transfer of transfersOf(call)) {
        call.read(transfer.from);
        copy(call, transfer, { recursive: false, replaces: true });
      }
    },
    examples: () => ({
      "install -Dm 644 README.md a/b": "write a/b; read README.md",
      "install -S README.md a": "opaque",
      "install -d a b": "write a/ b/",
    }),
  },
];

function cp(call: ProgramUse): void {
  const recursive = call.has("-r", "-a");
  // GNU cp follows symlinks when it makes hard links, unless it is told not to.
  const follows = call.has("-L", "-H") || (call.has("-l") && !call.has("-a", "-d"));
  for (const transfer of transfersOf(call)) {
    if (call.has("-s")) {
      linkSymbolically(call, transfer, true);
      if (recursive) call.opaque("option -s");
      continue;
    }
    if (recursive) call.readTree(transfer.from);
    else call.read(transfer.from);
    // Of options that contradict each other the last one wins, which is not worked out here.
    if (follows && (recursive || call.has("-d"))) call.opaque("follows-links");
    copy(call, transfer, {
      recursive,
      keepsLinks: (recursive || call.has("-d")) && !follows,
      replaces: call.has("--remove-destination"),
      keepsExisting: keepsExisting(call),
      hardLinks: call.has("-l"),
    });
  }
}

function ln(call: ProgramUse): void {
  const [only = "", second] = call.operands;
  const alone = second === undefined && !call.has("-t");
  const transfers = alone
    ? [{ from: only, to: baseName(only) }]
    : transfersOf(call, !call.has("-n"));
  for (const transfer of transfers) {
    const isTaken =
      call.kind(transfer.to, false) !== undefined && !call.has("-f", "-b", "--backup", "-S", "-i");
    if (isTaken) call.change(transfer.to, { noFollow: true });
    else if (call.has("-s")) linkSymbolically(call, transfer, call.has("-r"));
    else {
      call.read(transfer.from);
      copy(call, transfer, { recursive: false, hardLinks: true, keepsLinks: !call.has("-L") });
    }
  }
}
