import { folderName, joinPath } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import { fileOrigins } from "./files.js";
import { filtered, textFrom } from "./origins.js";

const USUAL_FILES = ["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"];
const SHOWS_NO_VALUE =
  /^(?:-q|-o|--(?:quiet|output|services|volumes|networks|images|profiles|hash))\b/;

/** `docker compose config` prints the files with their variables filled in and their env files spelt out. */
export function printComposeConfig(call: ProgramUse): void {
  const { walk, shell, operands } = call;
  if (operands.some((word) => SHOWS_NO_VALUE.test(word))) return;
  const files = (call.has("-f") ? call.values("-f") : USUAL_FILES).filter(
    (name) => call.peek(name) === "file",
  );
  const beside = (name: string): string =>
    joinPath(folderName(call.path(files[0] ?? ".") ?? ""), name);
  const text = files
    .map((name) => walk.files.text(call.path(name) ?? ""))
    .join("\n")
    .replace(/#.*/g, "");
  const used: string[] = operands.includes("--no-interpolate")
    ? []
    : (text.match(/(?<=\$\{?)\w+/g) ?? []);
  const filledIn = filtered(
    fileOrigins(shell, call.value("--env-file") ?? beside(".env")),
    (lines) => lines.filter(({ real = "" }) => used.includes(/(\w+)\s*=/.exec(real)?.[1] ?? "")),
  );
  const lists = operands.includes("--no-env-resolution")
    ? []
    : (text.match(/(?<=env_file:).*(?:\s+- .*)*/g) ?? []);
  const speltOut = (lists.join(" ").match(/[\w./-]*\w/g) ?? []).flatMap((name) =>
    fileOrigins(shell, beside(name)),
  );
  call.output = textFrom(walk, [...filledIn, ...speltOut]);
}
