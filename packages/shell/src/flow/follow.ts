import type { Shell } from "../bash/shell.js";
import { locateKnown } from "../bash/touch.js";
import type { Origin } from "../findings.js";
import { ask } from "../programs/git/repository.js";
import type { ProgramUse } from "../spec/call.js";
import { marksOf, UNKNOWN } from "../unknown.js";
import { followCommand } from "./commands.js";
import { fileOrigins, folderOrigins, inputOrigins } from "./files.js";
import { filterOf } from "./filters.js";
import { isAmong, isNamed } from "./names.js";
import { expose, exposeAt, filtered, originsOf, textFrom } from "./origins.js";
import { variableLine } from "./secret-lines.js";
import { isSecretVariable } from "./secret-names.js";

// Any other program is taken to use what it is given, and to keep it to itself.
const PRINT_INPUT = ` cat head tail ghead gtail gcat less more most bat batcat nl tac rev sort uniq shuf cut tr paste join
  comm column fold fmt expand unexpand pr col strings od hexdump hd xxd base64 base32 iconv dd sed gsed awk gawk mawk
  nawk perl ruby jq jaq gojq yq tomlq xq json.tool diff colordiff sdiff diff3 openssl zcat gzcat bzcat xzcat zstdcat
  gzip gunzip pigz bzip2 bunzip2 xz unxz zstd unzstd unzip `;
const PRINT_ARGUMENTS = " printf expr yes basename jq awk gawk mawk nawk ";
const SEARCH = " grep egrep fgrep ggrep zgrep rg ag ack ";
const PACK = " tar gtar bsdtar zip 7z 7za ";
const SEND = " scp rcp rsync ";
const CLIENTS = ` gh glab aws gcloud gsutil az kubectl oc security vault op pass gopass bw secret-tool sops ansible-vault gpg
  doppler infisical heroku railway fly flyctl rclone deno bun uv pipx nc ncat netcat socat telnet ssh mail mailx mutt sendmail
  pastebinit pwsh powershell docker podman rails dotenv dotenvx terraform tofu terragrunt pulumi `;

/** Follows a command by its words alone, so it needs no spec. */
export function followWords(name: string, args: readonly string[], shell: Shell): void {
  if (isAmong(CLIENTS, name) || (name === "git" && args[0] === "credential"))
    followCommand(name, args, shell);
  if (shell.settings.includes("xtrace") && marksOf(args.join("")) !== "")
    expose(shell.walk, originsOf(shell.walk, args.join("\n")), "output");
}

/** Passes the origins of what a call was given on to its output, its files or the network. */
export function follow(call: ProgramUse): void {
  const { walk, name } = call;
  if (call.filesRead.length + walk.findings.origins.length === 0) return;
  const is = (names: string): boolean => call.names.length === 1 && isAmong(names, name);
  if (is(SEND)) send(call);
  else if (call.program === "git") passOn(call, historyOrigins(call));
  else if (is(" cp ") && call.operands.at(-1)?.startsWith("/dev/")) passOn(call, inputsOf(call));
  else if (is(SEARCH)) passOn(call, searchedOrigins(call));
  else if (is(PACK)) passOn(call, inputsOf(call, true));
  else if (name === "sponge") call.output = "";
  else {
    const given = is(PRINT_ARGUMENTS) && call.output !== "" && !hasMarks(call);
    passOn(call, [
      ...(is(PRINT_INPUT) ? inputsOf(call) : []),
      ...(given ? originsOf(walk, call.args.join("\n")) : []),
    ]);
  }
}

function hasMarks({ output }: ProgramUse): boolean {
  return typeof output === "string" && marksOf(output) !== "";
}

/** The origins of the files that a call reads, or else of its standard input. */
function inputsOf(call: ProgramUse, entersFolders = false): Origin[] {
  const { shell, filesRead, operands } = call;
  const usesInput = filesRead.length === 0 || operands.includes("-");
  return [
    ...filesRead.flatMap(({ word, tree, filter }) =>
      tree && entersFolders ? folderOrigins(shell, word, filter) : fileOrigins(shell, word),
    ),
    ...(usesInput ? inputOrigins(shell) : []),
  ];
}

/** A search that only comes across a file, as `grep -r` does, is judged by the lines that it has. */
function searchedOrigins(call: ProgramUse): Origin[] {
  if (call.has("-l", "-c", "-q")) return [];
  const trees = call.filesRead.filter(({ tree }) => tree);
  const isSought = ({ name }: Origin): boolean =>
    trees.length === 0
      ? isNamed(call, name)
      : trees.some(({ word }) => /\/\.(?:aws|ssh|kube|docker)\/?$/.test(word));
  return inputsOf(call, true).map((origin) => {
    if (call.filesRead.length === 0 || isSought(origin)) return origin;
    return { ...origin, isOpen: false, lines: origin.lines.filter(({ real }) => real) };
  });
}

function historyOrigins(call: ProgramUse): Origin[] {
  const { name, filesRead, shell } = call;
  if (!isAmong(" show cat-file diff log blame ", name)) return [];
  const isDirect =
    call.has("--no-index") || call.operands.some((word) => /^[^:]*:[^(!^]/.test(word));
  // A patch shows nothing of a file that git has never had.
  const isInGit = (word: string): boolean =>
    Boolean(
      ask(call, ["ls-files", "--", word]) || ask(call, ["rev-list", "-1", "--all", "--", word]),
    );
  return filesRead.flatMap(({ word }) => {
    const origins = isNamed(call, word) ? fileOrigins(shell, word, true) : [];
    return origins.length > 0 && (isDirect || isInGit(word)) ? origins : [];
  });
}

function send(call: ProgramUse): void {
  const isRemote = /^(?!(?:[^/]*@)?(?:localhost|127\.0\.0\.1):)[^/]*:/.test(
    call.operands.at(-1) ?? "",
  );
  // These leave out files that are not known.
  const picks = call.has("--exclude-from", "--files-from", "--filter", "--include");
  if (isRemote) expose(call.walk, inputsOf(call, !picks), "network");
}

function passOn(call: ProgramUse, inputs: readonly Origin[]): void {
  if (inputs.length === 0) return;
  const { walk, filesRead, filesWritten, shell, output } = call;
  const filter = filterOf(call);
  if (filter === undefined) {
    const unpacks = call.name === "unzip" || (call.name.endsWith("tar") && call.has("-x"));
    const folder = unpacks && call.path(call.value(call.name === "unzip" ? "-d" : "-C") ?? ".");
    if (folder) walk.unpacked.set(walk.files.real(folder), inputs);
    return;
  }
  const origins = inputs.map((origin) => withNamed(origin, call.args));
  const text = textFrom(walk, filtered(origins, filter));
  if (filesWritten.length === 0) {
    if (text !== "" || inputOrigins(shell).length > 0) call.output = text || UNKNOWN;
    const members = walk.archives.get(output);
    if (members !== undefined) walk.archives.set(call.output, members);
  } else if (text !== "" && !filesRead.some(({ word }) => filesWritten.includes(word))) {
    for (const word of filesWritten) {
      const path = locateKnown(shell, word);
      if (path?.startsWith("/dev/")) exposeAt(walk, path, text);
      else if (path !== undefined) call.put(walk.files.real(path), { kind: "file", content: text });
    }
  }
}

/** A list of variables is taken to have each secret one that a filter asks for by name. */
function withNamed(origin: Origin, args: readonly string[]): Origin {
  if (!origin.isOpen) return origin;
  const names = args.join(" ").match(/[A-Za-z_]\w*/g) ?? [];
  const asked = names.slice(0, 100).filter(isSecretVariable).map(variableLine);
  return { ...origin, lines: [...origin.lines, ...asked] };
}
