import { valuesOf } from "../bash/variables.js";
import { environmentText } from "../flow/variables.js";
import type { Program } from "../spec/program.js";
import { unknownFrom } from "../unknown.js";
import { passesArchive } from "./archive-members.js";
import { comparesFiles } from "./filters.js";

/** Programs that only look, unless an option says otherwise. */
export const readers: readonly Program[] = [
  {
    name: "nl",
    options: `-p|--no-renumber -b|--body-numbering= -d= -f= -h= -i= -l= -n|--number-format=
      -s|--number-separator= -v|--starting-line-number= -w|--number-width=`,
    operands: "read",
    examples: () => ({ "nl -ba -w3 a": "read a" }),
  },
  {
    name: "md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum cksum sum shasum md5",
    options: `[bqrstwz] -c|--check -a|--algorithm= -l|--length= --tag --quiet --status --strict
      --ignore-missing --binary --text`,
    operands: "read",
    examples: () => ({ "shasum -a 256 a": "read a" }),
  },
  {
    name: "od",
    options:
      "[abcdfhilosvx] -A|--address-radix= -j= -N|--read-bytes= -t|--format= -w|--width=? -S=",
    operands: "read",
    examples: () => ({ "od -An -c a": "read a" }),
  },
  {
    name: "hexdump hd strings",
    options: "[abCcdovx] # -e= -n= -s= -t= -f",
    operands: "read",
    examples: () => ({ "hexdump -C -n 16 a": "read a" }),
  },
  {
    name: "xxd",
    options: `-a -b -C -E -e -i -u -d -r|-revert -p|-ps|-plain -c|-cols= -g= -l|-len= -s|-seek= -o= -n=`,
    operands: ["read", "write"],
    examples: () => ({ "xxd -r -p a b": "write b; read a", "xxd -l 16 a": "read a" }),
  },
  {
    name: "cmp comm",
    options:
      "[123blsz] -i|--ignore-initial= -n|--bytes= --silent --quiet --total --output-delimiter=",
    operands: "read",
    inert: true,
    run: (call) => (call.name === "cmp" ? comparesFiles(call) : undefined),
    examples: () => ({ "cmp -s a b": "read a b" }),
  },
  {
    name: "paste join",
    options: "[isz] --serial -d|--delimiters= -a= -e= -j= -o= -t= -v= -1= -2= --header",
    operands: "read",
    examples: () => ({ "paste -sd, a -": "read a" }),
  },
  {
    name: "fold fmt expand unexpand tsort pr colrm col",
    options: "[abcimstux] # -w|--width= -g= -p= -l= -h= --tabs= --spaces",
    operands: "read",
    examples: () => ({ "fold -sw 80 a": "read a" }),
  },
  {
    name: "column",
    options: "[Jenx] -t|--table -c= -s|--separator= -o|--output-separator= -N=",
    operands: "read",
    examples: () => ({ "column -t -s, a": "read a" }),
  },
  {
    name: "zcat gzcat bzcat xzcat zstdcat lzcat",
    options: "[fq]",
    operands: "read",
    inert: true,
    run: passesArchive,
    examples: () => ({ "zcat a.gz": "read a.gz" }),
  },
  {
    name: "less more most",
    options: "[eEFiKnNRrsSX] -o|--log-file=write -O|--LOG-FILE=write",
    operands: "read",
    run: (call) =>
      call.operands.some((word) => word.startsWith("+")) ? call.opaque("runs-code") : undefined,
    examples: () => ({ "less -o log a": "write log; read a" }),
  },
  {
    name: "bat batcat",
    options: "[Anp] --plain -l|--language= -r|--line-range= --style= --paging= --color= --pager=!",
    operands: "read",
    examples: () => ({ "bat -p -r 1:9 a": "read a" }),
  },
  {
    name: "stat",
    options: "[FLlnqrstx] -f -c|--format= --printf= --dereference --terse",
    operands: "list",
    examples: () => ({ "stat -c %s a": "list a" }),
  },
  {
    name: "file",
    options: "[bhiIkLNsz] --brief --mime --mime-type --mime-encoding -f=read -m=read -C!",
    operands: "list",
    examples: () => ({ "file -b a": "list a" }),
  },
  {
    name: "du df",
    options: `[0aAbcDgHhiklLmPsSTx] -B|--block-size= -d|--max-depth= -t|--threshold= --exclude= --si
      --apparent-size --summarize --human-readable --total --all --bytes --time=? --inodes --output=?`,
    operands: "list",
    examples: () => ({ "du -sh tests": "list tests" }),
  },
  {
    name: "tree",
    options: `[aCdDfFghiJlnNpqQrstuvx] -L= -I= -P= -o=write --dirsfirst --noreport --prune --du
      --gitignore --charset= --filelimit=`,
    operands: "list",
    examples: () => ({ "tree -L 2 -o t.txt src": "write t.txt; list src" }),
  },
  {
    name: "nm objdump readelf size otool cloc tokei lsattr getfacl namei",
    options: "[aCdDghlLrsStTuWx]",
    operands: "read",
    inert: false,
    examples: () => ({ "nm -g a.so": "read a.so" }),
  },
  {
    name: "whereis whoami id groups uname nproc uptime tty logname users who w getconf locale lscpu lsblk free sw_vers vm_stat getent cal clear",
    options: "[0abcdefgGhiJklmnoprstuvw] --all -productVersion",
    examples: () => ({ "uname -sm": "nothing" }),
  },
  {
    name: "printenv",
    inert: true,
    options: "-0|--null",
    run: (call) => {
      const values = call.operands.map((name) =>
        unknownFrom(valuesOf(name, call.shell)?.[0] ?? ""),
      );
      call.output = values.length === 0 ? environmentText(call.walk, "printenv") : values.join("");
    },
    examples: () => ({ "printenv PATH": "nothing", "printenv API_KEY": "show API_KEY" }),
  },
  {
    name: "sleep yes expr bc factor numfmt tput",
    syntax: "raw",
    examples: () => ({ "sleep 0.1": "nothing", "expr 1 - 2": "nothing" }),
  },
  {
    name: "ps pgrep pidof pstree lsof netstat",
    syntax: "raw",
    inert: true,
    run: (call) => {
      // BSD's `e`, with no dash, adds each process's environment.
      if (
        call.name === "ps" &&
        /^[auxw]*e[auxwef]*$/.test(call.args[0] ?? "") &&
        call.args[0] !== "ef"
      )
        call.output = environmentText(call.walk, "ps e");
    },
    examples: () => ({ "ps -eo pid,comm": "nothing", "ps eww": "show ps e" }),
  },
  {
    name: "hostname",
    options: "[dfiIs]",
    run: (call) => (call.operands.length > 0 ? call.opaque("sets-name") : undefined),
    examples: () => ({ "hostname -s": "nothing", "hostname other": "opaque" }),
  },
];
