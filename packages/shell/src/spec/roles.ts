import type { ProgramUse } from "./call.js";
import { checkOperand, formatOperand } from "./formatting.js";
import { grammarOf } from "./options.js";
import type { Program } from "./program.js";
import type { CommandSpec, Role } from "./spec.js";

const HARMLESS: readonly Role[] = ["text", "read", "read-tree", "list"];

/** Records what the table part of a spec says about a call. */
export function applyRoles(spec: CommandSpec, call: ProgramUse): void {
  for (const { option, value } of call.parsed.given) {
    if (option.role !== undefined && value !== undefined) applyRole(option.role, value, spec, call);
  }
  const roles = rolesOf(spec);
  if (roles.length === 0) return;
  const given = (options: string): boolean => call.has(...options.split(" "));
  const writes = (!spec.writesWith || given(spec.writesWith)) && !given(spec.checksWith ?? "");
  for (const [index, operand] of call.operands.entries()) {
    const role = roles[Math.min(index, roles.length - 1)] ?? "text";
    if (role === "command") {
      call.exec(call.operands.slice(index));
      return;
    }
    if (writes || HARMLESS.includes(role)) applyRole(role, operand, spec, call);
    else if (role === "format") checkOperand(operand, call);
    else call.read(operand);
  }
}

/** Whether no argument at all could make the program write or run something. */
export function isInert(spec: Program): boolean {
  if (spec.inert !== undefined || spec.run !== undefined) return spec.inert ?? false;
  const options = [...grammarOf(spec.options).values()];
  const roles = [...rolesOf(spec), ...options.map(({ role }) => role ?? "text")];
  return roles.every((role) => HARMLESS.includes(role)) && !options.some(({ opaque }) => opaque);
}

/** Whether its options end at the first operand, which starts a command or names a subcommand. */
export function stopsAtOperand({ operands, syntax, subcommands }: Program): boolean {
  const wraps = operands === "command" || operands?.at(-1) === "command";
  return syntax === "leading" || wraps || subcommands !== undefined;
}

function rolesOf({ operands = [] }: CommandSpec): readonly Role[] {
  return typeof operands === "string" ? [operands] : operands;
}

function applyRole(role: Role, word: string, spec: CommandSpec, call: ProgramUse): void {
  if (role === "text" || (word === "-" && !role.startsWith("delete"))) return;
  const tree = role.endsWith("-tree") && call.mayBeFolder(word, role !== "delete-tree");
  const details = tree ? { tree } : undefined;
  if (role.startsWith("read")) call.read(word, details);
  else if (role.startsWith("write")) call.write(word, details);
  else if (role.startsWith("delete")) call.delete(word, details);
  else if (role === "list") call.list(word);
  else if (role === "replace") call.write(word, { noFollow: true });
  else if (role === "format") formatOperand(word, spec.extensions, call);
  else call.script(word);
}
