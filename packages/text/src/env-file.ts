/** A value in an env file, and the name that it is given. */
export interface EnvValue {
  readonly name: string;
  readonly value: string;
}

const ASSIGNMENT =
  /^[\uFEFF \t#]*(?:export[ \t]+)?([\w.-]+)[ \t]*(?:=|: )[ \t]*(?:"((?:\\[\s\S]|[^"\\])*)"|'([^']*)'|`([^`]*)`|(.*))/gm;

/**
 * Every value that some reader of an env file could take from it. Node's `parseEnv` gives fewer:
 * it drops a value that is set again or commented out, and cuts one at `#` or `\"`.
 */
export function findEnvValues(text: string): EnvValue[] {
  return Array.from(text.matchAll(ASSIGNMENT)).flatMap(([, name = "", ...groups]) => {
    const [double, single, ticked, bare] = groups;
    const whole = double ?? single ?? ticked ?? bare?.split(/\s#/)[0] ?? "";
    const values = new Set([whole, ...partsOf(whole)].map((each) => each.trim()));
    const password = whole.includes("@") ? /:\/\/[^\s:/]*:([^\s/]+)@/.exec(whole)?.[1] : undefined;
    return [
      ...[...values].flatMap((value) => (value === "" ? [] : { name, value })),
      ...(password === undefined ? [] : [{ name: "password", value: password }]),
    ];
  });
}

/** A log may show one line of a value, or the value once its escapes are read. */
function partsOf(value: string): string[] {
  if (!["\\", "\n", "#"].some((mark) => value.includes(mark))) return [];
  return [
    ...value.split(/\r?\n|\\n/),
    value.replace(/\\(["\\$])/g, "$1"),
    value.split("#")[0] ?? "",
  ];
}
