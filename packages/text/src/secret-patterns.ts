/**
 * One shape of secret. The secret is the whole match, or the pattern's one group,
 * which must end the match. To keep a search linear, an unbounded run either ends its pattern or
 * can start only once in a run of its own characters.
 */
export interface SecretPattern {
  readonly kind: string;
  /** Every match holds one of these, in lower case. Without one the pattern is never built. */
  readonly clues: readonly string[];
  readonly pattern: () => RegExp;
  /** Whether a match is sure enough to refuse a write. The rest are only redacted. */
  readonly certain?: (secret: string, after: string) => boolean;
}

const PLACEHOLDER = /example|sample|dummy|fake|placeholder|your|redacted|changeme|(.)\1{5}/i;
// The payload of the token that JWT tutorials print: `{"sub":"1234567890"`.
const TUTORIAL_JWT = ".eyJzdWIiOiIxMjM0NTY3ODkw";
const PUBLIC_HOST = /^@(?!127\.|[\w.-]*\b(?:example|localhost|test|local)\b)[\w-]+\.\w/i;

const real = (secret: string): boolean => !PLACEHOLDER.test(secret);
const random = (secret: string): boolean =>
  real(secret) && /\d/.test(secret) && /[a-z]/.test(secret) && /[A-Z]/.test(secret);

/** Credentials that their own shape gives away. */
export const SECRET_PATTERNS: readonly SecretPattern[] = [
  {
    kind: "private-key",
    clues: ["-----begin"],
    // A block that was cut short is still a secret, so the end marker is optional.
    pattern: () =>
      /-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=\\:,.]|-(?!--))*(?:-----END [A-Z0-9 ]{1,42}-----)?/g,
    certain: (block) => /[A-Za-z0-9+/]{60}/.test(block),
  },
  { kind: "anthropic-key", clues: ["sk-"], pattern: () => /sk-ant-[\w-]{20,}/g, certain: random },
  {
    kind: "openai-key",
    clues: ["sk-"],
    pattern: () => /sk-(?:proj|svcacct|admin)-[\w-]{40,}/g,
    certain: random,
  },
  {
    kind: "api-key",
    clues: ["sk-"],
    pattern: () => /\bsk-(?:or-v1-)?[A-Za-z0-9]{32,}/g,
    certain: real,
  },
  { kind: "api-key", clues: ["sk-"], pattern: () => /\bsk-[\w-]{16,}/g },
  {
    kind: "github-token",
    clues: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_"],
    pattern: () => /gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,}/g,
    certain: real,
  },
  {
    kind: "github-token",
    clues: ["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
    pattern: () => /\bgh[pousr]_\w{16,}/g,
  },
  {
    kind: "gitlab-token",
    clues: ["glpat-", "glrt-", "gldt-", "glptt-"],
    pattern: () => /gl(?:pat|rt|dt|ptt)-[\w-]{20,}/g,
    certain: random,
  },
  {
    kind: "aws-key-id",
    clues: ["akia", "asia"],
    pattern: () => /(?<![A-Z0-9])A[KS]IA[A-Z0-9]{16}\b/g,
    certain: real,
  },
  {
    kind: "google-key",
    clues: ["aiza", "gocspx-", "ya29."],
    pattern: () => /AIza[\w-]{35,}|GOCSPX-[\w-]{28,}|ya29\.[\w-]{30,}/g,
    certain: real,
  },
  {
    kind: "stripe-key",
    clues: ["k_live_"],
    pattern: () => /[sr]k_live_[A-Za-z0-9]{16,}/g,
    certain: real,
  },
  {
    kind: "stripe-key",
    clues: ["k_test_", "whsec_"],
    pattern: () => /[sr]k_test_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9+/=]{24,}/g,
  },
  {
    kind: "slack-token",
    clues: ["xox", "xapp-"],
    pattern: () => /(?:xox[abeoprs]|xapp)-\d[\w-]{20,}/g,
    certain: real,
  },
  { kind: "slack-token", clues: ["xox"], pattern: () => /xox[abeoprs]-[\w-]{8,}/g },
  {
    kind: "webhook-url",
    clues: ["hooks.slack.", "/api/webhooks"],
    pattern: () =>
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{16,})/g,
    certain: random,
  },
  {
    kind: "telegram-token",
    clues: [":aa"],
    pattern: () => /(?<!\d)\d{6,12}:AA[\w-]{30,}/g,
    certain: real,
  },
  { kind: "telegram-token", clues: ["/bot"], pattern: () => /\/bot(\d{1,12}(?::|%3A)[\w-]+)/g },
  { kind: "npm-token", clues: ["npm_"], pattern: () => /npm_[A-Za-z0-9]{36,}/g, certain: random },
  { kind: "pypi-token", clues: ["pypi-"], pattern: () => /pypi-AgE[\w-]{50,}/g, certain: real },
  {
    kind: "linear-key",
    clues: ["lin_"],
    pattern: () => /lin_(?:api|oauth)_[A-Za-z0-9]{32,}/g,
    certain: real,
  },
  {
    kind: "supabase-key",
    clues: ["sbp_", "sb_secret_"],
    pattern: () => /sbp_[a-f0-9]{40}|sb_secret_[\w-]{20,}/g,
    certain: real,
  },
  {
    kind: "sendgrid-key",
    clues: ["sg."],
    pattern: () => /SG\.[\w-]{22}\.[\w-]{43}/g,
    certain: real,
  },
  {
    kind: "vendor-token",
    clues: [
      "hf_",
      "gsk_",
      "xai-",
      "pplx-",
      "r8_",
      "ntn_",
      "dop_v1_",
      "shpat_",
      "dckr_pat_",
      "age-secret-key-",
    ],
    pattern: () =>
      /\b(?:hf_|gsk_|xai-|pplx-|r8_|ntn_|dop_v1_|shpat_|dckr_pat_|AGE-SECRET-KEY-)[A-Za-z0-9]{27,}/g,
    certain: real,
  },
  {
    kind: "jwt",
    clues: ["eyj"],
    pattern: () => /(?:(?<![\w-])|(?<=\\[nt]))eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*/g,
    certain: (token) => /\.[\w-]{40,}$/.test(token) && !token.includes(TUTORIAL_JWT),
  },
  {
    kind: "url-password",
    clues: ["://"],
    // A password may hold a bare `@`, so it runs to the last one before the host.
    pattern: () => /:\/\/[^\s:/"'`]{0,128}:(?!\$)([^\s/"'`]{1,256})(?=@)/g,
    certain: (password, after) =>
      password.length >= 12 && random(password) && PUBLIC_HOST.test(after),
  },
  { kind: "url-token", clues: ["://"], pattern: () => /:\/\/([\w-]{24,256})(?=@)/g },
  {
    kind: "url-token",
    clues: ["key=", "sig=", "signature="],
    pattern: () => /[?&](?:key|sig|signature|x-amz-signature)=([\w%+/=-]{16,})/gi,
  },
  {
    kind: "authorization",
    clues: ["authorization"],
    pattern: () =>
      /authorization\\?["']?[:=] {0,4}\\?["']?(?:bearer|basic|token|bot) {1,4}([\w.~+/=-]+)/gi,
  },
  {
    kind: "authorization",
    clues: ["authorization"],
    pattern: () => /authorization["']?: {0,4}["']?([\w.~+/=-]{16,})/gi,
  },
  {
    kind: "authorization",
    clues: ["bearer"],
    pattern: () => /\bBearer (?![a-z]{1,15}\b)([\w.~+/=-]{8,})/g,
  },
  {
    kind: "cookie",
    clues: ["cookie:"],
    pattern: () => /\b(?:Set-)?Cookie: {0,4}([\w.-]{1,64}=[^\r\n"']+)/g,
  },
];
