import { UNKNOWN_TOKEN } from "../unknown.js";
import { evaluateArithmetic } from "./arithmetic.js";
import { expandParameter } from "./parameters.js";
import type { Expansion, Piece, Shell } from "./shell.js";
import { substituteCommand, substituteProcess } from "./substitutions.js";

/** Works out a parameter, a substitution or an arithmetic expression inside a word. */
export function expand(part: Expansion, quoted: boolean, shell: Shell): Piece[] {
  const result = (text: string): Piece[] => [{ kind: quoted ? "quoted" : "expanded", text }];
  switch (part.type) {
    case "SimpleExpansion":
    case "ParameterExpansion":
      return shell.walk.nested(() => expandParameter(part, quoted, shell));
    case "CommandExpansion":
      return result(substituteCommand(part, shell));
    case "ProcessSubstitution":
      return [{ kind: "quoted", text: substituteProcess(part, shell) }];
    case "ArithmeticExpansion":
      return result(String(evaluateArithmetic(part.expression, shell) ?? UNKNOWN_TOKEN));
  }
}
