import { PawlError } from "@pawl/core";

/**
 * Reads the fields of a client's payload, with errors that name the field. It stands in for a
 * schema library, whose loading would cost every tool call more than judging it does.
 */
export class Payload {
  readonly values: Readonly<Record<string, unknown>>;

  constructor(
    value: unknown,
    private readonly prefix = "",
  ) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw malformed(prefix === "" ? "itself" : prefix.slice(0, -1), "an object");
    }
    this.values = value as Record<string, unknown>;
  }

  /** A field that must be text. */
  text(name: string): string {
    const value = this.optionalText(name);
    if (value === undefined) throw malformed(this.prefix + name, "text");
    return value;
  }

  /** A field that is text if it is there at all. */
  optionalText(name: string): string | undefined {
    const value = this.values[name] ?? undefined;
    if (value === undefined || typeof value === "string") return value;
    throw malformed(this.prefix + name, "text");
  }

  /** The texts in a field that is a list, if it is there at all. */
  texts(name: string): string[] {
    const value = this.values[name] ?? [];
    if (Array.isArray(value) && value.every((each) => typeof each === "string")) return value;
    throw malformed(this.prefix + name, "a list of texts");
  }

  /** A field that must be an object. */
  object(name: string): Payload {
    return new Payload(this.values[name], `${this.prefix}${name}.`);
  }

  /** The objects in a field that is a list, if it is there at all. */
  objects(name: string): Payload[] {
    const value = this.values[name] ?? [];
    if (!Array.isArray(value)) throw malformed(this.prefix + name, "a list");
    return value.map((each, index) => new Payload(each, `${this.prefix}${name}.${index}.`));
  }
}

function malformed(field: string, expected: string): PawlError {
  return new PawlError(
    `The hook's payload is malformed: ${field} must be ${expected}. ` +
      "If the client has changed its hooks, Pawl needs an update.",
  );
}
