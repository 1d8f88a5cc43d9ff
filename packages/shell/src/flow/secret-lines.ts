import { UNKNOWN } from "../unknown.js";
import { isSecretVariable } from "./secret-names.js";

/** One line of a secret, as a filter would meet it. */
export interface Line {
  /** The line with `VALUE` in place of each secret. */
  readonly text: string;
  /** What a search would match, if that is not `text`. */
  readonly real?: string;
}

/** Stands for a secret's value. No pattern is likely to match it by accident. */
export const VALUE = "zq9zx8zj7zk6zv5zw4qx3qj2qk1qv0qw";
// A shorter part tells only what kind of key it is, as `sk_live_` does.
const TELLING_LENGTH = 12;
const MAX_LINE = 4000;

/** The lines of a secret of which nothing is known. */
export const ANY_SECRET: readonly Line[] = [{ text: VALUE, real: UNKNOWN }];

/** Whether a filter's result has enough of a value to give it away, or cannot be told. */
export function showsValue(text: string): boolean {
  const lower = text.toLowerCase();
  for (let at = 0; at + TELLING_LENGTH <= VALUE.length; at += 1)
    if (lower.includes(VALUE.slice(at, at + TELLING_LENGTH))) return true;
  return text.includes(UNKNOWN);
}

/** The lines of a file. */
export function maskedLines(text: string, byShape: boolean): Line[] {
  return text.split(/\r?\n/).map((whole) => {
    const real = whole.slice(0, MAX_LINE);
    return { real, text: masked(real, byShape) };
  });
}

/** A line with `VALUE` for what a secret's name is given, and with `byShape` for what looks random. */
export function masked(line: string, byShape: boolean): string {
  const named = line
    .replace(/(:\/\/[^\s/:@]*:)[^\s/@$][^\s/@]*@/g, `$1${VALUE}@`)
    .replace(
      /(?<![\w.-])([\w.-]+)(["']?[ \t]*[=:][ \t]*["']?)(?![$/]|\w+:\/\/)[^\s"',;{]+/g,
      (all, name: string, between: string) =>
        isSecretVariable(name) ? name + between + VALUE : all,
    );
  if (!byShape) return named;
  return named
    .replace(/(\bpassword[ \t]+|^(?:[^\s:#=]+:){4})[^\s=:]\S*/, `$1${VALUE}`)
    .replace(/[A-Za-z\d+]{16,}/g, (run) => (/\d/.test(run) && /\D/.test(run) ? VALUE : run));
}

/** A line for a variable with this name, whose value is not known. */
export function variableLine(name: string): Line {
  return { text: `${name}=${valueFor(name)}` };
}

export function valueFor(name: string): string {
  const isLogin = /_UR[IL]$/i.test(name) && !/HOOK/i.test(name);
  return isLogin ? `x://x:${VALUE}@x/x` : VALUE;
}

/**
 * What an environment or an env file is taken to hold besides what can be seen of it. The agent's
 * shell has other variables than the hook, and a file may be filled in before the command runs.
 */
export function usualVariables(): Line[] {
  return `API_KEY SECRET_KEY AUTH_TOKEN CLIENT_SECRET JWT_SECRET DATABASE_URL DB_PASSWORD
    POSTGRES_PASSWORD AWS_SECRET_ACCESS_KEY GITHUB_TOKEN GH_TOKEN OPENAI_API_KEY ANTHROPIC_API_KEY
    STRIPE_SECRET_KEY SUPABASE_SERVICE_ROLE_KEY SLACK_BOT_TOKEN`
    .split(/\s+/)
    .map(variableLine);
}
