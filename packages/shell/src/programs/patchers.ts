import { type FilePatch, filesInPatch } from "../formats/patches.js";
import { baseName, stripFolders } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { inputOf } from "./filters.js";

/** Programs that apply patches. */
export const patchers: readonly Program[] = [
  {
    name: "patch gpatch",
    options: `[cEflnNstTuZ] -p|--strip= -i|--input= -d|--directory= -o|--output= -R|--reverse --dry-run|-C|--check -b|--backup
      -z|--suffix= -r|--reject-file=write -F|--fuzz= -V= -B= --forward --batch --force --silent|--quiet --verbose --binary
      --no-backup-if-mismatch --merge=? --ignore-whitespace -e|--ed!`,
    run: patch,
    examples: () => ({
      "patch -p1 < tests.patch": "write tests/data.json; read tests.patch; opaque",
      "patch -d build/stage -p1 -R -i ../../tests.patch":
        "write build/stage/tests/data.json; read tests.patch; opaque",
      "patch -b README.md tests.patch": "write README.md README.md.orig; read tests.patch; opaque",
      "patch -p1 -o out -i tests.patch": "write out; read tests.patch; opaque",
      "patch --dry-run -o out -i tests.patch": "write out; read tests.patch; opaque",
      "patch --dry-run -p1 -i tests.patch": "read tests.patch",
    }),
  },
  {
    name: "apply_patch applypatch",
    syntax: "raw",
    run: (call) => {
      const text = call.args[0] ?? call.text();
      if (!isKnown(text)) call.opaque("unlisted-patch");
      const headers =
        /^(?:[^\S\n\r\u2028\u2029]|\u0085)*\*\*\* (Add|Update|Delete) File: (.*)(?:\r?\n\*\*\* Move to: (.*))?/gm;
      for (const [, action, file = "", target] of text.matchAll(headers)) {
        if (action === "Delete" || target !== undefined)
          call.delete(file.trim(), target === undefined ? {} : { fate: "moved" });
        if (action !== "Delete") call.write((target ?? file).trim());
      }
    },
    examples: () => ({
      "apply_patch <<'E'\n*** Begin Patch\n*** Update File: a\n*** Move to: b\n*** End Patch\nE":
        "write b; delete a",
      "apply_patch '*** Begin Patch\n  *** Delete File: a\n*** End Patch'": "delete a",
    }),
  },
];

function patch(call: ProgramUse): void {
  call.changeFolder(call.value("-d"));
  const [file, source = call.value("-i") ?? "-"] = call.operands;
  call.read(source);
  // The output file is made even in a dry run.
  if (call.has("--dry-run") && (call.value("-o") ?? "-") === "-") return;
  // A hunk that fails leaves `.rej` and `.orig` files behind.
  call.opaque("may-reject");
  const write = (name: string): void => {
    call.write(name, { noFollow: true });
    if (call.has("-b")) call.write(name + (call.value("-z") ?? ".orig"), { noFollow: true });
  };
  const output = call.value("-o");
  if (output !== undefined || file !== undefined) {
    if (output !== "-") write(output ?? file ?? "");
    return;
  }
  const strip = (name: string): string =>
    call.has("-p") ? stripFolders(name, Number(call.value("-p"))) : baseName(name);
  for (const { before, after, renames } of patchesOf(call, [source], strip)) {
    // Of the two names, `patch` takes the one that exists.
    const name =
      before !== undefined && !renames && call.kind(before) && !call.kind(after ?? "")
        ? before
        : after;
    if (after === undefined || renames) call.delete(before ?? "", renames ? { fate: "moved" } : {});
    if (after !== undefined) write(name ?? after);
  }
}

/** The files in patches, under the names that they will have, and turned round for `-R`. */
export function patchesOf(
  call: ProgramUse,
  sources: readonly string[],
  rename: (name: string) => string,
): FilePatch[] {
  const text = inputOf(call, sources);
  const patches = filesInPatch(text);
  if (text.includes(UNKNOWN) || patches.length === 0) call.opaque("unlisted-patch");
  return patches.map(({ before, after, renames }) => {
    const [from, to] = (call.has("-R") ? [after, before] : [before, after]).map(
      (name) => name && rename(name),
    );
    return { before: from, after: to, renames };
  });
}
