import { findSecrets } from "@pawl/text";

// A settings file says where packages come from, which an install needs, beside the token for that
// place. The text is cut by line, so that all else stays as its tool wrote it.

const LOGIN =
  /token|secret|passw|passphrase|credential|authident|authoriz|extraheader|cookie|(key|pass|pwd|auth|[-_.]pat)["']?$/i;
// Git would ask a helper or a key that is out of reach.
const NEEDS_LOGIN = /^(helper|gpgsign)$/i;
// Bundler keeps a server's login under the server's name, with `__` for each dot.
const BUNDLER_LOGIN = /^BUNDLE_(?!BUILD__|MIRROR__|GEM__|PATH__)\S*(__|:)/;
const USER_IN_URL = /\b(https?:\/\/)[^\s/"'<>]+@/gi;
const CONDA_TOKEN = /\b(https?:\/\/[^\s/]+)\/t\/[^\s/]+/g;
const COMMENT = /^((?:[^"'#]|"[^"]*"|'[^']*'|(?<=\S)#)*?)\s+#.*$/;
const ASSIGNMENT = /^(\s*)(?:-\s+)?("[^"]*"|'[^']*'|[^\s=]+?)\s*(?:=|:(?=\s|$)|\s(?=["']))\s*(.*)$/;
const INLINE_PAIR = /([\w"'-]+)\s*[=:]\s*("[^"]*"|'[^']*')\s*,?\s*/g;
/** A variable, a switch, or the start of a nested table. */
const HOLDS_NO_SECRET = /^(["']?\$\{?[\w.]+(:?-)?\}?["']?|true|false|)$/;
// The patterns above take the square of a line's length. A longer line is left out, like a login.
const MAX_LINE = 8000;
const GRADLE_SETTING =
  /^\s*(org\.gradle\.(?!project\.)|kotlin\.|android\.|systemProp\..*(proxyHost|proxyPort|ProxyHosts)\b)/;
const LOGIN_ELEMENT =
  /<([\w.-]*(?:servers|credentials|passw|passphrase|token|secret|key)[\w.-]*)(?:\s[^>]*)?(?<!\/)>[\s\S]*?<\/\1\s*>|<add\s[^>]*key="[^"]*(?:passw|token|secret)[^>]*\/>/gi;

/** A settings file in INI, TOML or YAML, without its logins and comments. A `${VARIABLE}` stays. */
export function withoutLogins(text: string): string {
  let kept = "";
  let isContinued: ((line: string) => boolean) | undefined;
  for (const raw of text.replace(/^\uFEFF/, "").split(/\r\n?|\n/)) {
    if (isContinued?.(raw)) continue;
    isContinued = undefined;
    if (raw.length > MAX_LINE || /^\s*([#;]|$)/.test(raw)) continue;
    const line = raw
      .replace(COMMENT, "$1")
      .replace(USER_IN_URL, "$1")
      .replace(CONDA_TOKEN, "$1")
      .replace(/\{.*\}/, withoutInlineLogins)
      .trimEnd();
    const [, indent = "", key = "", value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (isLogin(key, value) || NEEDS_LOGIN.test(key)) isContinued = continuation(indent, value);
    else if (findSecrets(line).length === 0) kept += `${line}\n`;
  }
  return kept;
}

/** Gradle's properties are where builds look for any secret, under any name. So only its own stay. */
export function gradleWithoutLogins(text: string): string {
  const lines = withoutLogins(text.replace(/\\\r?\n\s*/g, "")).split(/(?<=\n)/);
  return lines.filter((line) => GRADLE_SETTING.test(line)).join("");
}

/** The settings of Maven or NuGet, without their logins and comments. */
export function xmlWithoutLogins(text: string): string {
  const cut = text
    .replace(/<!--[\s\S]*?(?:-->|$)/g, "")
    .replace(LOGIN_ELEMENT, "")
    .replace(USER_IN_URL, "$1");
  return /<(settings|configuration)\b/.test(cut) ? cut : "<settings/>\n";
}

function isLogin(key: string, value: string): boolean {
  // A key may start with a registry's address or scope, in which any word can come.
  const name = key.replace(/^.*:(?=.)/, "");
  return (LOGIN.test(name) || BUNDLER_LOGIN.test(key)) && !HOLDS_NO_SECRET.test(value);
}

function withoutInlineLogins(table: string): string {
  const cut = table.replace(INLINE_PAIR, (pair: string, key: string, value: string) =>
    isLogin(key, value) ? "" : pair,
  );
  return cut === table ? table : cut.replace(/,\s*\}/g, " }");
}

/** Tells the lines that belong to a value which was cut: up to its closing mark, or while indented. */
function continuation(indent: string, value: string): (line: string) => boolean {
  const opening = /^("""|'''|\[)/.exec(value)?.[0];
  const closing = opening === "[" ? "]" : opening;
  if (closing === undefined || value.includes(closing, closing.length)) {
    const isBlock = /^[|>][+-]?$|\\$/.test(value);
    return (line) => isBlock && line.search(/\S/) > indent.length;
  }
  let isOpen = true;
  return (line) => {
    const belongs = isOpen;
    isOpen &&= !line.includes(closing);
    return belongs;
  };
}
