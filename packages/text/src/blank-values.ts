import { type EnvValue, findEnvValues } from "./env-file.js";

const GONE = "[redacted]";
const WORD = String.raw`(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\;&|<>])+`;
// Not an option such as `--a=b`, a format, or the pattern of a substitution.
const NAME = String.raw`(?<![\w^/|#@~,%-])\w+=`;
const SED_MARKS = ["/", String.raw`\|`, "#", "@", "~", ","];

/**
 * Blanks each place where a command that writes to an env file may spell a value.
 *
 * @param isSpeltOut Whether the text that is written is known, so that `echo` need not be suspected.
 * @returns The command, and the values that stood in it.
 */
export function blankValues(
  command: string,
  isSpeltOut: boolean,
): { readonly text: string; readonly values: EnvValue[] } {
  const values: EnvValue[] = [];
  const blank = (whole: string, lead: string, value: string): string => {
    if (/^"?\$[\w{(]/.test(value)) return whole;
    const name = /(\w+)[= ]$/.exec(lead.slice(-80))?.[1] ?? "_";
    const found = findEnvValues(`${name}=${value.replaceAll("\\n", "\n")}`);
    values.push(...found.filter((each) => !each.value.includes(GONE)));
    return lead + GONE;
  };
  const text = formsFor(command, isSpeltOut).reduce(
    (rest, form) => rest.replace(new RegExp(form, "gm"), blank),
    command,
  );
  return { text, values };
}

/** In each pattern, the first group leads up to a value and the second holds it. */
function formsFor(command: string, isSpeltOut: boolean): string[] {
  const replacement = (mark: string): string =>
    String.raw`((?<=[\s"';/])s${mark}(?:\\.|[^\n\\${mark}])*${mark}(?:\w+=|\\1)?)((?:\\.|[^\n\\${mark}])+)(?=${mark})`;
  const printers = `printf ${WORD}${isSpeltOut ? "" : String.raw`|echo(?: -\w+)?`}`;
  const printed = String.raw`(\b(?:${printers}) +)(?![^\n|>]*=)((?:${WORD} +){0,20}${WORD})(?= *[|>])`;
  return [
    String.raw`(\bdotenvx?\b[^\n;|&]{0,200} set (?:-\S+ (?:\S*env\S* )?)*\w+ (?:-- )?)(${WORD})`,
    String.raw`(\bset_key\([^,\n]*, *["']\w+["'], *)("[^"\n]*"|'[^'\n]*')`,
    ...(/\b(?:sed|perl)\b/.test(command) ? SED_MARKS.map(replacement) : []),
    ...(command.includes("<<") ? [String.raw`(^[\t+]*(?:export )?\w+ *[=:] *)(.+)`] : []),
    String.raw`((?<="(?:\\n)?(?:export )?)\w+=)((?:\\.|[^"\\])+)`,
    String.raw`((?<='(?:\\n|[$ai]{1,2}[ \\])?(?:export )?)\w+=)([^']+)`,
    String.raw`(${NAME})(?!\[redacted\]["'])(${WORD})`,
    printed,
  ];
}
