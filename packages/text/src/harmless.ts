import { isSecretName } from "./assignments.js";
import type { EnvValue } from "./env-file.js";

// Settings, and the stand-ins that development files give as passwords.
const COMMON = ` true false none null test testing local localhost development production staging
 preview sandbox debug verbose warning critical enabled disabled default database redis postgres
 postgresql mysql sqlite sqlite3 mongodb memcached rabbitmq root admin user guest password secret
 changeme example required optional `;
const SECRET_NAME = /(?:^|_)(?:KEY|PASS|PWD?|PIN|SALT|SECRET|TOKEN|PASSWORD|DSN)(?:_?\d*$|_BASE$)/i;
const SETTING_NAME =
  /(?:^|_)(?:ENV|ENVIRONMENT|MODE|LEVEL|PORT|REGION|TZ|TIME_?ZONE|LOCALE|LANG|BRANCH|VERSION|MODEL|DRIVER|DIR|OPTIONS|(?:APP|PROJECT)_NAME)$/i;
const SETTING =
  /^(?:[\d.:]{1,9}|\d+(?:\.\d+){3}|(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::\d+)?(?:\/[\w/-]{0,24})?|(?:\.{1,2}|~)?(?:\/[a-z._-]+)+\/?)$/;

/**
 * Whether a value of an env file is too ordinary to look for in other text, where replacing every
 * `3000` or `true` would ruin the text and hide nothing.
 */
export function isHarmless({ name, value }: EnvValue): boolean {
  if (value.length < 4 || /^\$(?:\{[^}]*\}|\(.*\)|[A-Z_]+)$/.test(value)) return true;
  if (COMMON.split(/\s+/).includes(value.toLowerCase())) return true;
  if (SECRET_NAME.test(name) || isSecretName(name)) return false;
  if (SETTING_NAME.test(name) || SETTING.test(value)) return true;
  // A short value is more likely a word, unless it mixes letters and digits.
  return value.length < (/\d/.test(value) && /[a-z]/i.test(value) ? 6 : 8);
}
