// biome-ignore-all lint/suspicious/noTemplateCurlyInString: settings files name variables so
import { expect, test } from "vitest";
import { gradleWithoutLogins, withoutLogins, xmlWithoutLogins } from "./without-logins.js";

const CASES = [
  [
    ".npmrc",
    "# old: s3cret\nregistry=https://me:s3cret@r.example/npm/\n@auth:registry=https://r.example/\n//r.example/:_authToken=s3cret\n//r.example/:_password=s3cret\n_auth = s3cret\nalways-auth=true\n//token.example/:_authToken=${NPM_TOKEN}\n",
    "registry=https://r.example/npm/\n@auth:registry=https://r.example/\nalways-auth=true\n//token.example/:_authToken=${NPM_TOKEN}\n",
  ],
  [
    ".yarnrc",
    'registry "https://r.example"\n"//r.example/:_authToken" "s3cret"\n',
    'registry "https://r.example"\n',
  ],
  [
    ".yarnrc.yml",
    'npmScopes:\n  auth:\n    npmRegistryServer: "https://r.example" # s3cret\n    npmAuthToken: >-\n      s3cret\n    npmAuthIdent: me:s3cret\n    npmAlwaysAuth: true\n',
    'npmScopes:\n  auth:\n    npmRegistryServer: "https://r.example"\n    npmAlwaysAuth: true\n',
  ],
  [
    ".bunfig.toml",
    '[install.scopes]\nshop = { url = "https://r.example", token = "s3cret" }\nother = { token = "$TOKEN", url = "https://r.example" }\n',
    '[install.scopes]\nshop = { url = "https://r.example" }\nother = { token = "$TOKEN", url = "https://r.example" }\n',
  ],
  [
    "Cargo's config.toml",
    '[registries.shop]\nindex = "sparse+https://r.example/"\ntoken = "s3cret"\ncredential-provider = [\n  "s3cret",\n]\n[env]\nSIGNING_KEY = """\ns3cret\n"""\nMODE = "fast"\n',
    '[registries.shop]\nindex = "sparse+https://r.example/"\n[env]\nMODE = "fast"\n',
  ],
  [
    "pip.conf",
    "[global]\nextra-index-url =\n    https://s3cret@r.example/simple\n",
    "[global]\nextra-index-url =\n    https://r.example/simple\n",
  ],
  [
    ".gitconfig",
    '[user]\n\tname = Kim Key\n\temail = kim@example.com\n[commit]\n\tgpgsign = true\n[url "https://x:s3cret@git.example/"]\n\tinsteadOf = ssh://git@git.example/\n[http]\n\textraHeader = Bearer s3cret\n[credential]\n\thelper = "!echo s3cret"\n[sendemail]\n\tsmtpPass = s3cret\n[github]\n\ttoken = s3cret\n',
    '[user]\n\tname = Kim Key\n\temail = kim@example.com\n[commit]\n[url "https://git.example/"]\n\tinsteadOf = ssh://git@git.example/\n[http]\n[credential]\n[sendemail]\n[github]\n',
  ],
  [
    "Bundler's config",
    '---\nBUNDLE_PATH: "vendor"\nBUNDLE_GEMS__EXAMPLE__COM: "me:s3cret"\n',
    '---\nBUNDLE_PATH: "vendor"\n',
  ],
  [
    ".condarc",
    "channels:\n  - https://r.example/t/s3cret/main\n",
    "channels:\n  - https://r.example/main\n",
  ],
];

test.each(CASES)("%s keeps its settings and loses its logins", (_, text, expected) => {
  expect(withoutLogins(text)).toBe(expected);
  expect(withoutLogins(`\uFEFF${text.replaceAll("\n", "  \r\n")}`)).toBe(expected);
});

test("of Gradle's properties only its own stay", () => {
  const text =
    "org.gradle.jvmargs=-Xmx2g \\\n  -Da=b\nnexus=s3cret\nsystemProp.http.proxyHost=p\nsystemProp.http.proxyPassword=s3cret\n";
  expect(gradleWithoutLogins(text)).toBe(
    "org.gradle.jvmargs=-Xmx2g -Da=b\nsystemProp.http.proxyHost=p\n",
  );
});

test.each([
  [
    "<settings><!-- s3cret --><servers><server><id>a</id><password>s3cret</password></server></servers><mirror><url>https://a:s3cret@r.example</url></mirror><gpg.passphrase>s3cret</gpg.passphrase></settings>",
    "<settings><mirror><url>https://r.example</url></mirror></settings>",
  ],
  [
    '<configuration><packageSources><add key="a" value="b" /></packageSources><packageSourceCredentials><a>s3cret</a></packageSourceCredentials></configuration>',
    '<configuration><packageSources><add key="a" value="b" /></packageSources></configuration>',
  ],
  ["s3cret", "<settings/>\n"],
])("XML settings lose their logins: %#", (text, expected) => {
  expect(xmlWithoutLogins(text)).toBe(expected);
});
