const CHANGES_PROGRAMS =
  /^(?:PATH|HOME|ENV|SHELL|SHELLOPTS|CDPATH|GLOBIGNORE|EXECIGNORE|PS4|PROMPT_COMMAND|POSIXLY_CORRECT|TAPE|GZIP|BZIP2?|XZ_\w+|ZIP\w*|UNZIP\w*|VISUAL|BROWSER|MORE|SSLKEYLOGFILE|GO(?:FLAGS|ENV|ROOT|CACHEPROG|TOOLCHAIN)|[EF]?GREP|OPENSSL_CONF|CURL_HOME|(?:BASH|NODE_(?!ENV)|npm_config_|PIP_|LD_|DYLD_|GIT_|XDG_|LESS|GCONV|PERL|PYTHON|RUBY|AWK|GAWK|SSH_|RSYNC_|PATCH_|MAN)\w*|\w*(?:PAGER|EDITOR|_OPTIONS|_OPTS?|CONFIG|CONFIG_\w+|RC|BACKUP_SUFFIX|VERSION_CONTROL))$/;

const HARMLESS =
  /^(?:GIT_(?:AUTHOR_\w+|COMMITTER_\w+|TERMINAL_PROMPT|OPTIONAL_LOCKS|CONFIG_NOSYSTEM|MERGE_AUTOEDIT)|\w*SRC|RC)$/;

/** Whether setting this variable can make a well-known program run or write something else. */
export function redirectsPrograms(name: string, value: string | undefined): boolean {
  if (!CHANGES_PROGRAMS.test(name) || HARMLESS.test(name)) return false;
  if (/(?:PAGER|EDITOR)$/.test(name)) return !/^(?:cat|true|:|)$/.test(value ?? "");
  return true;
}
