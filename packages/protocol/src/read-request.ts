import { messageOf } from "@pawl/core";
import { MAX_PAYLOAD_BYTES } from "@pawl/guard";
import { plain, redact } from "@pawl/text";
import { en } from "zod/locales";
import { type ErrorAnswer, errorAnswer } from "./answers.js";
import { idSchema, PROTOCOL_VERSION, type Request, requestSchema } from "./requests.js";

/** The request in a text, or the answer that says what is wrong with it. */
export function readRequest(text: string): Request | ErrorAnswer {
  if (Buffer.byteLength(text) > MAX_PAYLOAD_BYTES) {
    const message = "The request is over the limit of 16 MiB. Split the call into smaller ones.";
    return errorAnswer(null, "too-large", message);
  }
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    return malformed(`is cut off or is not JSON (${shown(messageOf(error))})`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return malformed("is not an object");
  return requestSchema.safeParse(value).data ?? explain(value);
}

function explain(value: { readonly id?: unknown; readonly version?: unknown }): ErrorAnswer {
  const id = idSchema.safeParse(value.id).data ?? null;
  if (value.version !== PROTOCOL_VERSION) {
    const given = shown(JSON.stringify(value.version) ?? "missing");
    const message = `The request's \`version\` is ${given}, and this Pawl speaks version ${PROTOCOL_VERSION}. Send that, or upgrade Pawl.`;
    return errorAnswer(id, "unknown-version", message);
  }
  const issues = requestSchema.safeParse(value, { error: en().localeError }).error?.issues ?? [];
  const problems = issues
    .slice(0, 5)
    .map(({ path, message }) => shown(path.length > 0 ? `${path.join(".")}: ${message}` : message));
  const message = `The request is not valid. ${problems.join(". ")}. \`pawl schema protocol\` lists the fields.`;
  return errorAnswer(id, "invalid-request", message);
}

function malformed(problem: string): ErrorAnswer {
  return errorAnswer(
    null,
    "malformed",
    `The request ${problem}. Send one JSON object on one line.`,
  );
}

function shown(text: string): string {
  return plain(redact(text), { maxLength: 200 });
}
