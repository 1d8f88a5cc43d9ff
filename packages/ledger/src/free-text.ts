import { redactFields } from "@pawl/text";
import type { Context } from "./storage/schema.js";

const FREE_TEXT = ["title", "body", "nextStep", "source", "note", "reason", "value", "text"];

/** Data without the secrets that the ledger's user knows of. Names, ids and keys stay as they are. */
export function redactFreeText<T>({ redactor }: Context, data: T): T {
  return redactor ? redactFields(data, redactor(), (field) => FREE_TEXT.includes(field)) : data;
}
