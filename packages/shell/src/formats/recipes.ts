import { UNKNOWN } from "../unknown.js";

/** The plain parts of a Makefile or a justfile. Includes, patterns and functions are left out. */
export interface Recipes {
  /** In the order of the file, so the first is the default. */
  readonly targets: Map<string, Recipe>;
  readonly variables: Map<string, string>;
}

interface Recipe {
  readonly needs: string[];
  readonly lines: string[];
}

const MAX_NESTING = 6;
const MAX_HEADS = 32;
const MAX_EXPANDED = 256 * 1024;

/** Reads the targets and variables of a file for `make` or for `just`. */
export function parseRecipes(text: string, dialect: "make" | "just"): Recipes {
  const recipes: Recipes = { targets: new Map(), variables: new Map() };
  let current: Recipe[] = [];
  for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    if (current.length > 0 && (dialect === "make" ? /^\t/ : /^\s/).test(line)) {
      for (const { lines } of current) lines.push(line.trim().replace(/^[@+-]+/, ""));
    } else if (!/^\s*(?:#|$|ifn?(?:eq|def)\b|else\b|endif\b)/.test(line)) {
      current = declare(line, recipes, dialect);
    }
  }
  return recipes;
}

/** Puts the values of variables into lines. What is not known stays so. */
export function expandLines(
  lines: readonly string[],
  variables: ReadonlyMap<string, string>,
  dialect: "make" | "just",
): string[] {
  const reference =
    dialect === "make" ? /\$(?:\(((?:[^()]|\([^()]*\))*)\)|\{([^{}]*)\}|.)/g : /\{\{([^{}]*)\}\}/g;
  let room = MAX_EXPANDED;
  const expand = (text: string, depth: number): string =>
    text.replace(reference, (whole, first?: string, second?: unknown) => {
      if (whole === "$$") return "$";
      const value = variables.get((first ?? String(second)).trim());
      if (value === undefined || depth > MAX_NESTING || room < 0) return UNKNOWN;
      room -= value.length + 1;
      return expand(value, depth + 1);
    });
  return lines.map((line) => expand(line, 0));
}

/** Takes in a line that is no part of a recipe, and gives the recipes that it starts. */
function declare(
  line: string,
  { targets, variables }: Recipes,
  dialect: "make" | "just",
): Recipe[] {
  const [, name, operator, value = ""] =
    /^\s*(?:export )?([\w.-]+)\s*(:{0,2}=|\?=|\+=)(.*)/.exec(line) ?? [];
  if (name !== undefined) {
    const old = variables.get(name);
    const bare = value.replace(/\s#.*/, "").trim();
    const plain = dialect === "make" ? bare : (/^(["'])([^"']*)\1$/.exec(bare)?.[2] ?? UNKNOWN);
    if (operator !== "?=" || old === undefined)
      variables.set(name, operator === "+=" ? `${old ?? ""} ${plain}` : plain);
    return [];
  }
  const [, heads, needs = "", inline] = /^@?([^:#]+)::?(?!=)([^;#]*)(?:;(.*))?/.exec(line) ?? [];
  if (heads === undefined || (dialect === "make" && needs.includes("="))) return [];
  const names = heads.trim().split(/\s+/, MAX_HEADS);
  // The words after a recipe's name in a justfile are its parameters.
  return names.slice(0, dialect === "just" ? 1 : undefined).flatMap((head) => {
    if (/^\.|%/.test(head)) return [];
    const recipe = targets.get(head) ?? { needs: [], lines: [] };
    targets.set(head, recipe);
    for (const need of needs.split(/[\s()]+/)) recipe.needs.push(need);
    if (inline !== undefined) recipe.lines.push(inline.trim().replace(/^[@+-]+/, ""));
    return [recipe];
  });
}
