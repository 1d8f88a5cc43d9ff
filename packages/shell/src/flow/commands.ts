import type { Shell } from "../bash/shell.js";
import { downloadText, runsText } from "./downloads.js";
import { folderOrigins, inputOrigins } from "./files.js";
import { expose, originsOf, textFrom } from "./origins.js";
import { ANY_SECRET, usualVariables } from "./secret-lines.js";
import { isSecretVariable } from "./secret-names.js";

/** Patterns for a program's arguments, joined by spaces. What one matches names the command. */
interface Flows {
  /** It prints a credential. */
  readonly reveals?: RegExp;
  /** It prints a list of variables, or the one that the group names. */
  readonly lists?: RegExp;
  /** It uploads the files that it names, its text and its input. */
  readonly uploads?: RegExp;
  /** It prints what it fetches from the address in the group. */
  readonly fetches?: RegExp;
  /** It runs the code at the address in the group, or its input for `-`. */
  readonly runs?: RegExp;
}

// `follow.ts` lists the names, so that other programs load none of this.
function flowsOf(name: string): Flows {
  const copies = /\b(?:cp|mv|sync|rsync)\b.* (?:s3|gs):\/\/\S*(?: -.*)?$|\bput-object\b/;
  const prints = /\b(?:cp|cat) (?:-\S+ )*((?:s3|gs):\/\/\S+)(?: -)?$/;
  switch (name) {
    case "gh":
    case "glab":
      return {
        reveals: /^auth (?:token|status(?=.* (?:-t|--show-token)\b))|^config get(?=.*token)/,
        uploads:
          /\b(?:gist (?:create|new|edit)|snippet create|release (?:create|upload)|(?:issue|pr|mr) (?:create|comment|edit|note|review))\b|^api(?=.* (?:-[fF]|--(?:raw-)?field|--input))/,
        fetches: /^(?:api|gist view) (?:-\S+ )*(\S+)/,
      };
    case "aws":
      return {
        reveals:
          /\b(?:configure (?:export-credentials|get(?= \S*(?:secret|token)))|secretsmanager (?:batch-)?get-secret-value|ssm get-parameter\S*(?=.* --with-decryption)|ecr\S* get-login\S*|sts (?:get-session-token|assume-role\S*)|iam create-access-key|\S+ get-(?:authorization-)?token|rds generate-db-auth-token)/,
        uploads: copies,
        fetches: prints,
      };
    case "gcloud":
    case "gsutil":
      return {
        reveals: /\bauth (?:application-default )?print-\w+-token|\bsecrets versions access/,
        uploads: copies,
        fetches: prints,
      };
    case "az":
      return {
        reveals:
          /\b(?:account get-access-token|keyvault secret show|keys list|credential (?:show|reset)|show-connection-string)/,
        uploads: /\bstorage \w+ upload/,
      };
    case "kubectl":
    case "oc":
      return {
        reveals:
          /\bget(?: \S+)*? secrets?(?![\w-])(?!.*jsonpath=\S*metadata(?!.*\.data))(?<=^(?=.*(?:-o|--output)[ =]?(?:ya?ml|json|go-template|template)).*)|\bconfig view(?=.* --(?:raw|flatten))|\bcreate token|^whoami(?= (?:-t|--show-token))/,
      };
    case "docker":
    case "podman":
      return { lists: /^(?:container )?inspect(?=.*Config\.Env)/ };
    case "terraform":
    case "tofu":
    case "terragrunt":
      // They hide a sensitive value, unless it is asked for by name or as JSON.
      return {
        reveals: /\b(?:state pull|(?:output|show)(?=(?: -\S+)* -json(?: -\S+)*$))/,
        lists: /\boutput(?: -\S+)* (\w+)$/,
      };
    case "pulumi":
      return { reveals: /^(?:stack|config)\b(?=.* --show-secrets)/ };
    case "rails":
      return { reveals: /^(?:credentials:(?:show|fetch)|encrypted:show)/ };
    case "dotenv":
    case "dotenvx":
      return { lists: /^(?:list|get)(?= -|$)|^(?:get|-p) (\w+)$/ };
    case "git":
      return { reveals: /^credential fill/ };
    case "pwsh":
    case "powershell":
      return { runs: /^(?=.*\b(?:iex|Invoke-Expression)\b).*?(https?:\/\/[^\s'")|]+)/i };
    case "security":
      return { reveals: /^find-\w+-password(?=.* -[a-z]*[wg])|^dump-keychain(?=.* -d)/ };
    case "vault":
      return { reveals: /^(?:kv get|read(?! sys\/)|print token|token create)/ };
    case "op":
      return { reveals: /^(?:read(?!.* (?:-o|--out-file))|item get(?=.* --(?:reveal|format)))/ };
    case "pass":
    case "gopass":
      return { reveals: /^show(?!.* (?:-c|--clip))/ };
    case "bw":
      return { reveals: /^(?:get (?:password|item|notes|totp)|list items)/ };
    case "secret-tool":
      return { reveals: /^(?:lookup|search)/ };
    case "sops":
      return { reveals: /^(?!.*(?:-i|--in-place|--output) ).*?(?:-d|--decrypt|decrypt)\b/ };
    case "ansible-vault":
      return { reveals: /^view/ };
    case "gpg":
      return { reveals: /(?<!(?:-o|--output) .*)--export-secret-\w+(?!.* (?:-o|--output) )/ };
    case "doppler":
    case "infisical":
      return {
        lists: /^(?:secrets(?: download)?|export)(?!.*--only-names)(?= -|$)|^secrets get (\w+)/,
      };
    case "heroku":
      return { reveals: /^auth:token/, lists: /^config(?= -|$)|^config:get (\w+)/ };
    case "railway":
      return { lists: /^variables(?!.*--set)(?= -|$)/ };
    case "fly":
    case "flyctl":
      return { reveals: /^(?:auth token|tokens create)/ };
    case "rclone":
      return {
        reveals: /^config (?:show|dump)/,
        uploads: /^(?:copy|move|sync|rcat)\w* (?:.* )?\w+:/,
      };
    case "deno":
    case "bun":
    case "uv":
    case "pipx":
      return { runs: /^(?:run |serve |install )?(?:-\S+ )*(https?:\/\/\S+|-(?= |$))/ };
    case "nc":
    case "ncat":
    case "netcat":
    case "socat":
    case "telnet":
      return { uploads: /^(?!.*-U)/, fetches: /^(?:-\S+ )*([a-z\d][\w.-]*\.\w+) \d+$/i };
    default:
      return { uploads: /^/ };
  }
}

/** Follows a program that prints a credential, uploads, fetches, or runs what it fetches. */
export function followCommand(name: string, args: readonly string[], shell: Shell): void {
  const { walk } = shell;
  if (args.includes("--help")) return;
  const words = args.join(" ").slice(0, 1000);
  const { reveals, lists, uploads, fetches, runs } = flowsOf(name);
  const [command, variable] = reveals?.exec(words) ?? lists?.exec(words) ?? [];
  if (command !== undefined && (variable === undefined || isSecretVariable(variable))) {
    const isOpen = variable === undefined && lists?.test(words) === true;
    const lines = isOpen ? usualVariables() : ANY_SECRET;
    const shown = [name, ...command.split(" ").filter((word) => /^[a-z:_-]+$/.test(word))].join(
      " ",
    );
    shell.stdout.push(textFrom(walk, [{ kind: "command", name: shown, lines, isOpen }]));
  }
  const isLocal = /(?:^|[ @:/])(?:localhost|127\.0\.0\.1)(?:[ :/]|$)/.test(words) && name !== "gh";
  if (uploads?.test(words) && !isLocal) upload(name, args, shell);
  const fetched = fetches?.exec(words)?.[1];
  if (fetched !== undefined) shell.stdout.push(downloadText(walk, fetched));
  const run = runs?.exec(words)?.[1];
  if (run !== undefined) runsText(walk, run === "-" ? shell.input.text() : downloadText(walk, run));
}

function upload(name: string, args: readonly string[], shell: Shell): void {
  const { walk } = shell;
  if (args.some((arg) => /^--dry-?run$/.test(arg) || name + arg === "rclone-n")) return;
  // A token that is piped to a command on another machine is given to a program.
  const input = inputOrigins(shell).filter(
    ({ kind }) => name !== "ssh" || /^(?:file|environment)$/.test(kind),
  );
  const takesFiles = !/^(?:ssh|nc|ncat|netcat|telnet)$/.test(name);
  const isPatternOrHeader = (at: number): boolean =>
    /^(?:--exclude|-x|-H|--header)$/.test(args[at - 1] ?? "");
  const exclude = args.filter((_, at) => args[at - 1] === "--exclude");
  const entersFolders = /^(?:aws|gsutil|gcloud|rclone|az)$/.test(name);
  const named = (takesFiles ? args : []).flatMap((arg, at) => {
    if (isPatternOrHeader(at)) return [];
    const word = arg.replace(/^(?:--[\w-]+=|[^=]*=@|(?:file|open):)/i, "");
    const isText = /^(?:-[bdnst]|--(?:body|title|desc|notes))$/.test(args[at - 1] ?? "");
    const filter = { exclude: entersFolders ? exclude : ["*"] };
    return [
      ...originsOf(walk, arg),
      ...(word === "" || word === "-" || isText ? [] : folderOrigins(shell, word, filter)),
    ];
  });
  expose(walk, [...input, ...named], "network");
}
