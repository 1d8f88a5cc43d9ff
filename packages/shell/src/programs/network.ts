import { baseName, pathFrom } from "../path-names.js";
import type { ProgramUse } from "../spec/call.js";
import type { Program } from "../spec/program.js";
import { UNKNOWN } from "../unknown.js";
import { storeRequest } from "./data/requests.js";
import { forgeRequest } from "./forge-api.js";

/** Programs that fetch from the network. What a server does in return is not known. */
export const fetchers: readonly Program[] = [
  {
    name: "curl",
    opaque: true,
    options: `[046fgiIJkLNsSv#] -G|--get -o|--output= -O|--remote-name|--remote-name-all --output-dir= -X|--request= --url=
      -d|--data|--data-binary|--data-ascii|--data-urlencode|--json= --data-raw= -F|--form= -T|--upload-file=
      -D|--dump-header=write -c|--cookie-jar=write --trace|--trace-ascii=write --stderr=write --libcurl=write
      --etag-save=write -K|--config=read -H|--header= -u|--user= -A|--user-agent= -b|--cookie= -e|--referer= -w|--write-out=
      -m|--max-time= --connect-timeout= --retry= -x|--proxy= -C= -r|--range= -z= -E= --cacert= --resolve=`,
    run: curl,
    examples: () => ({
      "curl -sSLo out https://example.com/a": "write out; opaque",
      "curl -O --output-dir tests https://example.com/a.js?b": "write tests/a.js; opaque",
      'curl "file://$PWD/README.md"': "read README.md; opaque",
      "curl -d @README.md https://example.com": "read README.md; opaque",
      "curl -X PUT https://api.github.com/repos/o/r/pulls/1/merge": "merge-pull-request 1; opaque",
      "curl https://api.github.com/repos/o/r/pulls/1/merge": "opaque",
    }),
  },
  {
    name: "wget",
    opaque: true,
    options: `[cNqSv] -nv -nc -O|--output-document=write -o|--output-file=write -a|--append-output=write -r|-m|-p
      -P|--directory-prefix= -i|--input-file=read --spider --method= --post-data= --post-file=read --body-data= --header=
      -T|--timeout= -t|--tries= -U|--user-agent= -w|--wait= --user= --password= --load-cookies=read --limit-rate=
      --save-cookies=write`,
    run: (call) => {
      const method =
        call.value("--method") ?? (call.has("--post-data", "--post-file") ? "POST" : "GET");
      for (const url of call.operands) {
        request(call, method, url, call.values("--post-data", "--body-data"));
        if (call.has("-O", "--spider")) continue;
        call.write(
          pathFrom(
            call.value("-P") ?? ".",
            call.has("-r") ? UNKNOWN : nameInUrl(url) || "index.html",
          ),
        );
      }
    },
    examples: () => ({
      "wget -qO- https://example.com": "opaque",
      "wget --tries 3 -P tests https://example.com/a.js": "write tests/a.js; opaque",
    }),
  },
  {
    name: "http https xh",
    opaque: true,
    options: "-o|--output=write -a|--auth= -A=",
    run: (call) => {
      const [method = "", url = "", ...fields] = call.operands;
      if (/^[a-z]+$/i.test(method)) request(call, method, url, fields);
    },
    examples: () => ({
      "http PUT api.github.com/repos/o/r/pulls/1/merge": "merge-pull-request 1; opaque",
    }),
  },
];

function curl(call: ProgramUse): void {
  const urls = [...call.operands, ...call.values("--url")];
  const saved = [...call.values("-o"), ...(call.has("-O") ? urls.map(nameInUrl) : [])];
  for (const file of saved)
    if (file !== "-") call.write(pathFrom(call.value("--output-dir") ?? "", file));
  const bodies = call.values("-d", "-F").map((data) => {
    const file = /^(?:[\w-]*=?)[@<]([^;]*)/.exec(data)?.[1];
    if (file !== undefined) call.read(file);
    return file === undefined ? data : call.text(file);
  });
  for (const file of call.values("-T")) call.read(file);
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

function decodeByte(_escape: string, hex: string): string {
  return String.fromCharCode(Number.parseInt(hex, 16));
}

function request(call: ProgramUse, method: string, url: string, body: readonly string[]): void {
  if (method !== "GET") storeRequest(call, method, url, body);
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
