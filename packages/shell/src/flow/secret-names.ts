import { isSecretName } from "@pawl/text";

/** Whether a variable with this name holds a secret. */
export function isSecretVariable(name: string): boolean {
  const endings =
    /(?:_KEY|_PAT|_DSN|WEBHOOK(?:_URL)?|CONNECTION_STRING|(?:DATABASE|DB|POSTGRES(?:QL)?|MYSQL|MONGO(?:DB)?|REDIS|AMQP)_UR[IL])$|SECRET_(?:\w+_)?(?:LIVE|PROD|TEST|\d+)$/i;
  if (!isSecretName(name) && !endings.test(name)) return false;
  // These name a public key, a key of a table, a word of a tokenizer, or a path.
  return !/PUBLI(?:C|SHABLE)|(?:^|_)(?:(?:CACHE|SORT|PRIMARY|FOREIGN|PARTITION|PROJECT|ISSUE|GPG|S3|OBJECT)_KEY|(?:[BE]OS|PAD|UNK|MAX|NEXT|PAGE)_TOKEN|APPLICATION_CREDENTIALS)$/i.test(
    name,
  );
}
