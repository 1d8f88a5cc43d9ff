import { expect, test } from "vitest";
import { envRedactor, findEnvValues, fingerprintOf, shorten } from "./index.js";

const FILE = String.raw`MAILGUN=madeup4f9c
export PHRASE = 'correct horse' # a comment
DB_PASS=tulip  
# OLD=retired-value
TWICE=first-value
TWICE=second#value
QUOTED="say \"when\" now"
DATABASE_URL=postgres://app:wombat@localhost/app
BLOCK="line-number-one
line-number-two"
PORT=3000
DEBUG=true
NODE_ENV=development
APP_NAME=storefront
HOST=http://localhost:3000
UPLOADS=./data/uploads
POSTGRES_PASSWORD=postgres
API_KEY=
`;

test.each([
  ["as it is", FILE],
  ["with a BOM and CRLF", `\uFEFF${FILE.replaceAll("\n", "\r\n")}`],
])("the values of a file %s go, and the harmless ones stay", (_, file) => {
  const redactor = envRedactor(findEnvValues(file));
  const secrets = [
    ...["madeup4f9c", "correct horse", "correct%20horse", "tulip", "retired-value", "first-value"],
    ...["second#value", 'say "when" now', "wombat", "line-number-two"],
  ];
  for (const secret of secrets) expect(redactor(`a ${secret} b`), secret).toBe("a [redacted] b");
  const plain = "storefront: true, 3000 postgres development http://localhost:3000 ./data/uploads";
  expect(redactor(plain)).toBe(plain);
});

test("the start of a value that was cut short goes too", () => {
  const redactor = envRedactor(findEnvValues("A=madeup4f9c"));
  expect(redactor(shorten("made of madeup4f9c", 16))).toBe("made of [redacted]…");
});

test("a value is known again by its fingerprint", () => {
  const redactor = envRedactor([], [fingerprintOf("madeup4f9c"), fingerprintOf("other-value")]);
  expect(redactor("-xmadeup4f9c, madeup4f9d, madeup4f9c")).toBe(
    "-x[redacted], madeup4f9d, [redacted]",
  );
});
