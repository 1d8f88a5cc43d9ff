/** Takes secrets out of a text. */
export type Redactor = (text: string) => string;

/** A copy of JSON data in which each string has been through `redactor`, if `chooses` its field. */
export function redactFields<T>(
  data: T,
  redactor: Redactor,
  chooses: (field: string) => boolean,
): T {
  const copy = (value: unknown, field: string): unknown => {
    if (typeof value === "string") return chooses(field) ? redactor(value) : value;
    if (Array.isArray(value)) return value.map((item) => copy(item, field));
    if (typeof value !== "object" || value === null || value instanceof Date) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, copy(each, name)]),
    );
  };
  return copy(data, "") as T;
}
