import { writeFile } from "../bash/touch.js";
import { downloadText } from "../flow/downloads.js";
import { fileOrigins } from "../flow/files.js";
import { textFrom } from "../flow/origins.js";
import { sendsRequest } from "../flow/requests.js";
import { baseName, pathFrom } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { UNKNOWN } from "../unknown.js";
import { storeRequest } from "./data/requests.js";
import { forgeRequest } from "./forge-api.js";
import { deployRequest } from "./shipping/by-hand.js";

/** Programs that fetch from the network. What a server does in return is not known. */
export const fetchers: readonly Program[] = [
  {
    name: "curl",
    opaque: true,
    options: `[046fgiIJkLNsSv#] -G|--get -o|--output= -O|--remote-name|--remote-name-all --output-dir= -X|--request= --url=
      -d|--data|--data-binary|--data-ascii|--data-urlencode|--json= --data-raw|--form-string= -F|--form= -T|--upload-file=
      -D|--dump-header=write -c|--cookie-jar=write --trace|--trace-ascii=write --stderr=write --libcurl=write
      --etag-save=write -K|--config=read -H|--header= -u|--user= -A|--user-agent= -b|--cookie= -e|--referer= -w|--write-out=
      -m|--max-time= --connect-timeout= --retry= -x|--proxy= -C= -r|--range= -z= -E= --cacert= --resolve=
      --proto= --max-redirs= --retry-delay= --retry-max-time= --key= --cert= --netrc-file= --oauth2-bearer= --unix-socket=`,
    run: curl,
    examples: () => ({
      "curl -sSLo out https://example.com/a": "write out; opaque",
      "curl -O --output-dir tests https://example.com/a.js?b": "write tests/a.js; opaque",
      'curl "file://$PWD/README.md"': "read README.md; opaque",
      "curl -d @README.md https://example.com": "read README.md; opaque",
      "curl -X POST https://api.netlify.com/build_hooks/a1":
        "infrastructure curl deploy hook; opaque",
      "curl -d a=1 https://ci.example.com/hooks/deploy": "infrastructure curl deploy hook; opaque",
      "curl https://example.com/docs/deploy": "opaque",
      "curl -X POST localhost:3000/deploy": "opaque",
      "curl -X PUT https://api.github.com/repos/o/r/pulls/1/merge": "merge-pull-request 1; opaque",
      "curl https://api.github.com/repos/o/r/pulls/1/merge": "opaque",
    }),
  },
  {
    name: "wget",
    opaque: true,
    options: `[cNqSv] -nv -nc -O|--output-document=write -o|--output-file=write -a|--append-output=write -r|-m|-p
      -P|--directory-prefix= -i|--input-file=read --spider --method= --post-data= --post-file|--body-file=read --body-data= --header=
      -T|--timeout= -t|--tries= -U|--user-agent= -w|--wait= --user= --password= --load-cookies=read --limit-rate=
      --save-cookies=write`,
    run: (call) => {
      const method =
        call.value("--method") ?? (call.has("--post-data", "--post-file") ? "POST" : "GET");
      const bodies = call.values("--post-data", "--body-data");
      for (const url of call.operands) {
        request(call, method, url, bodies);
        if (call.has("--spider")) continue;
        const name = call.has("-r") ? UNKNOWN : nameInUrl(url) || "index.html";
        deliver(call, url, call.value("-O") ?? pathFrom(call.value("-P") ?? ".", name));
      }
      upload(call, call.operands, bodies, call.values("--post-file"));
    },
    examples: () => ({
      "wget -qO- https://example.com": "opaque",
      "wget --tries 3 -P tests https://example.com/a.js": "write tests/a.js; opaque",
    }),
  },
  {
    name: "aria2c axel fetch",
    opaque: true,
    options: "-o|--out|--output= -d|--dir= -x= -s= -n= -T=",
    run: (call) => {
      for (const url of call.operands.filter((word) => word.includes("://"))) {
        const name = call.value("-o") ?? nameInUrl(url);
        deliver(call, url, pathFrom(call.value("-d") ?? "", name));
      }
    },
    examples: () => ({ "aria2c -d tests https://example.com/a.js": "write tests/a.js; opaque" }),
  },
  {
    name: "http https xh",
    opaque: true,
    options: "-o|--output=write -a|--auth= -A=",
    run: (call) => {
      const [method = "", url = "", ...fields] = call.operands;
      const hasMethod = /^[a-z]+$/i.test(method) && url !== "";
      if (hasMethod) request(call, method, url, fields);
      const [address = "", ...items] = call.operands.slice(hasMethod ? 1 : 0);
      const files = items.flatMap((item) => /^[\w-]*(?::?=)?@([^;]*)/.exec(item)?.[1] ?? []);
      const bodies = items.filter((item) => !/^[\w-]+:(?!=)/.test(item));
      upload(call, [address], bodies, [...files, "-"]);
      deliver(call, address, call.value("-o") ?? "-");
    },
    examples: () => ({
      "http PUT api.github.com/repos/o/r/pulls/1/merge": "merge-pull-request 1; opaque",
    }),
  },
];

function curl(call: ProgramUse): void {
  const urls = [...call.operands, ...call.values("--url")];
  const saved = [...call.values("-o"), ...(call.has("-O") ? urls.map(nameInUrl) : [])];
  const files = call.values("-T");
  const bodies = call.values("-d", "-F").map((data) => {
    const file = /^(?:[\w-]*=?)[@<]([^;]*)/.exec(data)?.[1];
    if (file !== undefined) files.push(file);
    return file === undefined ? data : call.text(file);
  });
  for (const file of files) call.read(file);
  upload(call, urls, call.values("-d", "-F", "--data-raw"), files);
  for (const [at, file] of (saved.length > 0 ? saved : ["-"]).entries()) {
    const addresses = addressesAmong(urls);
    const path = file === "-" ? file : pathFrom(call.value("--output-dir") ?? "", file);
    deliver(call, addresses[at] ?? addresses[0], path);
  }
  const posts = call.has("-d", "--data-raw", "-F") && !call.has("-G");
  const method = call.value("-X") ?? (call.has("-T") ? "PUT" : posts ? "POST" : "GET");
  for (const url of urls) {
    const file = /^file:(?:\/\/(?:localhost)?)?(\/.*)/i
      .exec(url)?.[1]
      ?.replace(/%([0-7][\da-f])/gi, decodeByte);
    if (file === undefined) request(call, method, url, [...bodies, ...call.values("--data-raw")]);
    else if (!call.has("-T")) call.read(file);
    else call.write(file.endsWith("/") ? file + baseName(call.value("-T") ?? "") : file);
  }
}

/** The value of an option that is not listed looks like an operand, and seldom like an address. */
function addressesAmong(words: readonly string[]): readonly string[] {
  const whole = words.filter((word) => word.includes("://"));
  return whole.length > 0 ? whole : words.filter((word) => !/^\d+$/.test(word));
}

/** Puts what is fetched in a file, or in the output for `-`. */
function deliver(call: ProgramUse, url: string | undefined, file: string): void {
  const local = /^file:(?:\/\/)?(\/.*)/i.exec(url ?? "")?.[1];
  const text =
    local === undefined
      ? downloadText(call.walk, url)
      : textFrom(call.walk, fileOrigins(call.shell, local)) || UNKNOWN;
  if (file === "-" || file === "/dev/stdout") call.output = text;
  else writeFile(call.shell, file, text);
}

function upload(
  call: ProgramUse,
  urls: readonly string[],
  bodies: readonly string[],
  files: readonly string[],
): void {
  const sent = files.flatMap((file) => fileOrigins(call.shell, file === "." ? "-" : file));
  if (sent.length + call.walk.findings.origins.length === 0 || call.has("--unix-socket")) return;
  const headers = call.values("--header");
  for (const url of addressesAmong(urls))
    sendsRequest(call.walk, { url, headers, bodies, files: sent });
}

function decodeByte(_escape: string, hex: string): string {
  return String.fromCharCode(Number.parseInt(hex, 16));
}

function request(call: ProgramUse, method: string, url: string, body: readonly string[]): void {
  if (method !== "GET") storeRequest(call, method, url, body);
  deployRequest(call, method, url);
  const isForge = /^(?:https?:\/\/)?(?:[^/@]*@)?api\.github\.com\/|\/api\/(?:v[34]\/|graphql)/.test(
    url,
  );
  if (isForge || /\/(?:pulls|merge_requests)\/[^/]+\/merge\b/.test(url)) {
    forgeRequest(call, method, url, body.join("\0"));
  }
}

function nameInUrl(url: string): string {
  return (
    url
      .replace(/[?#].*/s, "")
      .replace(/^(?:\w+:\/\/)?[^/]*/, "")
      .split("/")
      .at(-1) ?? ""
  );
}
