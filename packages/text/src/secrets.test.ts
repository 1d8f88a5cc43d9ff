import { describe, expect, test } from "vitest";
import { findSecrets, isSecretName, redact } from "./index.js";

// Every secret is assembled here, so that no scanner finds one in this file.
const noise = (length) => "q7Zk2Vb9Xw4Rt6Lm".repeat(20).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE ${"KEY"}-----`;

const TOKENS = [
  ["anthropic-key", `sk-ant-api03-${noise(90)}`],
  ["openai-key", `sk-proj-${noise(120)}`],
  ["api-key", `sk-${noise(48)}`],
  ["github-token", `ghp_${noise(36)}`],
  ["github-token", `github_pat_${noise(22)}_${noise(59)}`],
  ["gitlab-token", `glpat-${noise(20)}`],
  ["aws-key-id", `AKIA${noise(16).toUpperCase()}`],
  ["google-key", `AIza${noise(35)}`],
  ["stripe-key", `sk_live_${noise(24)}`],
  ["slack-token", `xoxb-${2718281828}-${noise(24)}`],
  ["telegram-token", `2718281828:AA${noise(33)}`],
  ["npm-token", `npm_${noise(36)}`],
  ["linear-key", `lin_api_${noise(40)}`],
  ["vendor-token", `hf_${noise(34)}`],
  ["jwt", `eyJ${noise(20)}.eyJ${noise(30)}.${noise(43)}`],
  ["private-key", `${pem("BEGIN")}\n${noise(64)}\n${noise(30)}==\n${pem("END")}`],
];

describe.each(TOKENS)("%s", (kind, token) => {
  test("is redacted", () => {
    expect(redact(`use "${token}" here`)).toBe('use "[redacted]" here');
  });

  test.each(["\n", "\r\n"])("is found once, on its line, with %j endings", (end) => {
    expect(findSecrets(`\ufeffone${end}two ${token}${end}`)).toEqual([{ kind, line: 2 }]);
  });
});

test.each([
  ["PGPASSWORD=hunter2 psql", "PGPASSWORD=[redacted] psql"],
  ["export DB_PASS='two words'; ls", "export DB_PASS='[redacted]'; ls"],
  ['{"apiKey": "a\\"b", "n": 1}', '{"apiKey": "[redacted]", "n": 1}'],
  ['-d "{\\"password\\":\\"abc\\"}"', '-d "{\\"password\\":\\"[redacted]\\"}"'],
  ["db:\r\n  password: two words\r\n  port: 1", "db:\r\n  password: [redacted]\r\n  port: 1"],
  ["secret: |\n  one\n  two\nport: 1", "secret: [redacted]\nport: 1"],
  ["aws_secret_access_key = a/b+c", "aws_secret_access_key = [redacted]"],
  ['PASSWORD="cut short', 'PASSWORD="[redacted]'],
  ["login --password abc --user me", "login --password [redacted] --user me"],
  ["postgres://me:p@ss@db/app", "postgres://me:[redacted]@db/app"],
  ["redis://:abc@db", "redis://:[redacted]@db"],
  ["/x?access_token=abc&page=2", "/x?access_token=[redacted]&page=2"],
  ["-H 'Authorization: Basic YTpi'", "-H 'Authorization: Basic [redacted]'"],
  [`Bearer ${noise(20)}`, "Bearer [redacted]"],
  ["curl -s -u me:abc x", "curl -s -u me:[redacted] x"],
  ["mysql -u root -pabc app", "mysql -u root -p[redacted] app"],
  ["ALTER ROLE a PASSWORD 'abc'", "ALTER ROLE a PASSWORD '[redacted]'"],
  ["/bot123:abc/sendMessage", "/bot[redacted]/sendMessage"],
  [`hooks.slack.com/services/T1/B2/${noise(24)}`, "hooks.slack.com/services/[redacted]"],
  [`${pem("BEGIN")}\n${noise(64)}`, "[redacted]"],
])("redacts %j", (text, expected) => {
  expect(redact(text)).toBe(expected);
  expect(redact(expected)).toBe(expected);
});

test.each([
  "max_tokens=4096 token_url=/a PWD=/home/me",
  'TOKEN="$GITHUB_TOKEN" API_KEY=${KEY} SECRET=$(cat f)',
  "token: ${{ secrets.TOKEN }}",
  "const token = readToken(); if (token === other) {}",
  "  password: string;",
  "SyntaxError: Unexpected token: }",
  "docker login --password-stdin",
  "git checkout task-add-a-long-branch-name 3f2a9c1d3f2a9c1d3f2a9c1d3f2a9c1d3f2a9c1d",
  "http://localhost:3000/@me and git@host:a/b.git",
  "Bearer authentication is on",
])("leaves %j alone", (text) => {
  expect(redact(text)).toBe(text);
});

test("redacts known values in each spelling, and skips unset or tiny ones", () => {
  const text = 'a "b/c, a%20%22b%2Fc, a \\"b/c, 1';
  expect(redact(text, ['a "b/c', undefined, "", "1"])).toBe(
    "[redacted], [redacted], [redacted], 1",
  );
});

test.each([
  `AKIA${"IOSFODNN7EXAMPLE"}`,
  `ghp_${"x".repeat(36)}`,
  `sk_test_${noise(24)}`,
  "sk-ant-your-key-goes-here-please",
  'password = "hunter2"',
  `postgres://app:${noise(16)}@localhost/app`,
  "postgres://app:password@db.acme.io/app",
  `if (text.startsWith("${pem("BEGIN")}")) {}`,
])("does not call %j a live secret", (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test("finds a strong password for a public host", () => {
  expect(findSecrets(`postgres://app:${noise(16)}@db.acme.io/app`)).toEqual([
    { kind: "url-password", line: 1 },
  ]);
});

// A quadratic pattern would need hours for these.
test.each([
  "a",
  " ",
  "eyJ-",
  "token=",
  'token:"',
  "://a:",
  "curl ",
  "mysql -p",
  "htpasswd -b ",
  "echo sudo ",
  "a set ",
  "1",
  `${pem("BEGIN")}\n`,
])("finds a secret after a megabyte of %j", (unit) => {
  const token = `ghp_${noise(36)}`;
  const text = `${unit.repeat(2 ** 20 / unit.length)}\n! ${token}`;
  expect(redact(text).endsWith("! [redacted]")).toBe(true);
  expect(findSecrets(text).at(-1)?.kind).toBe("github-token");
});

test("a name is a secret's by its last word", () => {
  const names = ["password", "DB_PASS", "apiKey", "max_tokens", "token_url", "session"];
  expect(names.filter(isSecretName)).toEqual(["password", "DB_PASS", "apiKey"]);
});
