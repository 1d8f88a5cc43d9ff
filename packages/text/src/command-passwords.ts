import type { SecretPattern } from "./secret-patterns.js";

// The rest of one command, which may go on after a backslash.
const GAP = String.raw`(?:[^\n|;&]|\\\n|&(?![&\s])){0,300}?`;
// One word of a shell. A variable stands for a password without being one.
const WORD = String.raw`(?!"?\$)((?:"(?:\\.|[^"\\\n]){1,256}"|'[^'\n]{1,256}'|\\.|[^\s"'\x60;&|<>\\])+)`;
const OPERAND = String.raw`(?:"[^"\n]*"|'[^'\n]*'|[^\s"'-]\S*)`;

function password(clues: string, source: () => string, flags = ""): SecretPattern {
  return {
    kind: "password",
    clues: clues.split(","),
    pattern: () => new RegExp(source(), `g${flags}`),
  };
}

/** The word that some programs take after an option, unless it is a container's pair of ports. */
function afterOption(programs: string, option: string): SecretPattern {
  const names = programs.replaceAll(",", "|");
  return password(
    programs,
    () => String.raw`\b(?:${names})[\w.-]{0,12}(?= )${GAP}\s(?:${option})(?!-|\d+:\d+\b)${WORD}`,
  );
}

/** The part after the user's name, in a word such as `me:secret`. */
function afterUser(programs: string, option: string, separator = ":"): SecretPattern {
  const names = programs.replaceAll(",", "|").replaceAll(" ", "");
  const user = String.raw`[^\s${separator}]{0,64}${separator}(?!\$)`;
  const rest = String.raw`(?<="${user})[^"\n]+|(?<='[^\s${separator}]{0,64}${separator})[^'\n]+|["']?[^\s"';&|]+`;
  return password(
    programs,
    () => String.raw`\b(?:${names})(?= )${GAP}\s(?:${option})${user}(${rest})`,
  );
}

/** Passwords that are known by their place on a command line, or in a statement. */
export const COMMAND_PASSWORDS: readonly SecretPattern[] = [
  // With a space after it, `-p` asks for the password, and the next word is a database.
  afterOption("mysql,mariadb,7z,unrar", "-p"),
  afterOption("redis-cli,valkey-cli,keydb-cli", "-a +|(?:AUTH|auth) +"),
  afterOption("mongo,cqlsh,mycli,twine,cypher-shell,rabbitmqadmin", "-p +"),
  afterOption("sqlcmd,bcp,mosquitto_,ipmitool,zip,unzip", "-P *"),
  afterOption("vercel,flyctl,fly deploy,codecov,uv publish", "-t +"),
  afterOption("vsce,ovsx,uv publish,poetry publish,pdm publish", "-[pP] +"),
  afterOption("nuget,choco", "-k +|-[aA]pi[kK]ey +"),
  afterOption("netlify,hatch publish", "(?:-a|--auth)[ =]+"),
  afterOption("ldap", "-w *"),
  afterOption("openssl", "-k +|-pass(?:in|out|word)? +[\"']?pass:"),
  afterOption("gh secret set", "(?:-b|--body)[ =]+"),
  afterOption("-generic-password,-internet-password", "-w +"),
  password("sshpass", () => String.raw`\bsshpass (?:-[ve] )?-p *${WORD}`),
  password("login ", () => String.raw`[\w-] login(?= )${GAP}\s-p[ =]*(?!-)${WORD}`),
  password(
    "pass",
    () =>
      String.raw`\s(?:--?(?:pass|passwd|requirepass|storepass|keypass)|-password|--[a-z-]{1,24}-pass)[ =]+(?!-|(?:env|file|fd|pass):)${WORD}`,
  ),
  afterUser("curl", "-[a-zA-Z]{0,6}[uU] *|--(?:proxy-)?user[ =]+"),
  afterUser("http ,https ,xh ", "-a *|--auth[ =]+"),
  afterUser("lftp", "-u *", ","),
  afterUser("smbclient,rpcclient", "-U *", "%"),
  password(
    "htpasswd",
    () =>
      String.raw`\bhtpasswd(?=${GAP} -[a-zA-Z]{0,6}b)${GAP} ${WORD}(?=["'\x60]| *(?:$|[\n|;&>)]|\d>))`,
  ),
  password("rabbitmqctl", () => String.raw`\b(?:add_user|change_password) ${OPERAND} ${WORD}`),
  password(
    "sqlplus,expdp,impdp",
    () => String.raw`\b(?:sqlplus|expdp|impdp)(?: -\w+)* ["']?\w+/(?!\$)([^\s@"']+)`,
  ),
  password(
    " set ",
    () =>
      String.raw` set (?:-\S+ )?\S{0,120}(?:password|requirepass|secret|token|_key) +(?!-)${WORD}`,
    "i",
  ),
  password(
    "-stdin,sudo ,passwd",
    () =>
      String.raw`\b(?:echo|printf)(?: -n| ["']?%s(?:\\n)?["']?)? ${WORD}(?= *\|${GAP}(?:--password-stdin|sudo -k?S|chpasswd|passwd --stdin))`,
  ),
  password("-stdin,sudo ", () => `(?:--password-stdin|sudo -k?S)${GAP}<<< *${WORD}`),
  password(
    "password,identified",
    () =>
      String.raw`\b(?:PASSWORD(?: FOR \S{1,80} =| =)? ?\(?|IDENTIFIED(?: WITH \w+)? BY )(?:\\?'|(?<=BY )\\?")([^\s'"][^'"\n]{0,255}?)(?=\\?['"])`,
    "i",
  ),
];
