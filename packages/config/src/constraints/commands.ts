import { commandProblem } from "@pawl/core";
import { itemsOf, proseOf, type Reading } from "./reading.js";

// "Never use `any`" is about code, so such a rule must name one of these, or a script.
const PROGRAMS =
  `sudo su rm dd chmod chown kill pkill killall curl wget ssh scp rsync sed awk git gh glab
  npm npx pnpm yarn bun deno pip pip3 pipx uv poetry conda cargo bundle gem composer brew apt apt-get
  docker docker-compose podman kubectl helm terraform tofu pulumi ansible-playbook aws gcloud az vercel
  fly heroku psql mysql mongosh redis-cli systemctl mvn gradle rake`.split(/\s+/);
// These are also words of some language, until a subcommand or an option follows.
const WITH_ARGUMENTS = /^(?:make|go|find|cat|node|python3?|rails|prisma|dotnet|just) [\w-]/;
const SCRIPT = /^(?:\.\/|bin\/)[\w./-]+(?: |$)|^[\w./-]+\.(?:sh|bash)(?: |$)/;
const ITEM = /^(?:the |an? |any )?(?:commands? |scripts? )?`([^`]+)`(?: commands?| scripts?)?$/i;

/**
 * Reads the list after "Never run". One with words that say where or when, as "against production"
 * does, is not read at all, as they may hold for each command.
 *
 * @param isSure Whether the verb leaves no doubt that a code span is a command, as "run" does.
 */
export function readCommands(list: string, isSure: boolean): Reading | undefined {
  const items = itemsOf(list.replace(/^(?:any of )?(?:these|the following)(?: commands)?: /i, ""));
  const advice = items.filter((item) => commandOf(item, isSure) === undefined);
  const commands = items.flatMap((item) => commandOf(item, isSure) ?? []);
  const isPlain = (item: string): boolean =>
    ITEM.test(item) || /^(?:any |other |similar |the like|etc\b)[\w .-]*$/.test(proseOf(item));
  if (commands.length === 0 || !advice.every(isPlain)) return undefined;
  return { enforcements: [{ kind: "run", commands }], advice };
}

function commandOf(item: string, isSure: boolean): string | undefined {
  const command = ITEM.exec(item)?.[1]
    ?.trim()
    .replace(/^\$ | (?:\.\.\.|…)$/g, "")
    .replace(/<[\w -]+>/g, "*");
  if (command === undefined || commandProblem(command) !== undefined) return undefined;
  const [program = ""] = command.split(" ");
  // Neither SQL nor a task such as `db:reset` is a program. In `rm -rf *`, the star is the shell's.
  if (/^[A-Z][^/.]*$|:/.test(program) || /\brm .*(?<!\S)\*$/.test(command)) return undefined;
  const isKnown =
    PROGRAMS.includes(program) || WITH_ARGUMENTS.test(command) || SCRIPT.test(command);
  return isSure || isKnown ? command : undefined;
}
