import type { ProgramUse } from "../../spec/call.js";
import type { Program } from "../../spec/program.js";
import { isKnown, UNKNOWN } from "../../unknown.js";
import { specOfTools } from "../tools.js";
import { type Address, joinAddresses, readAddress, wipes } from "./changes.js";

const REDIS_READS =
  /^(?:ping|info|m?get|keys|[hsz]?scan|dbsize|p?ttl|type|exists|strlen|h(?:m?get|getall|keys|vals|len)|l(?:len|range|index)|s(?:members|card|ismember)|z(?:range|card|score)|x(?:len|range|info)|role|monitor|memory|config get|client list|slowlog get|cluster (?:info|nodes))(?: |$)/i;
const MONGO_WIPE =
  /\.(dropDatabase|drop|dropCollection|deleteMany|remove)\s*\(|\b(dropDatabase|drop)["']?\s*:/;
const MONGO_READS =
  /^(?:find|findOne|count\w*|estimatedDocumentCount|distinct|limit|skip|sort|toArray|pretty|stats|status|serverStatus|version|hello|get\w+|list\w+|print\w*|stringify|explain)$/;

/** The clients of stores that do not speak SQL. */
export const storeClients: readonly Program[] = [
  {
    name: "redis-cli valkey-cli keydb-cli iredis",
    syntax: "leading",
    options: `[23cex] -h= -p= -s= -a|--pass= -u= -n= -r= -i= -t= -d= -D= -X= --user= --sni= --cacert= --cacertdir= --cert=
      --key= --pattern= --count= --eval=read! --rdb=write --cluster=! --pipe! --scan --tls --insecure --raw --csv --json
      --no-auth-warning --bigkeys --stat --latency`,
    run: redis,
    examples: () => ({
      "redis-cli -h cache1 -n 2 flushdb async":
        "connector database redis-cli delete FLUSHDB cache1; opaque",
      "redis-cli --scan | xargs redis-cli del": "connector database redis-cli delete DEL; opaque",
      "echo FLUSHALL | valkey-cli": "connector database valkey-cli delete FLUSHALL; opaque",
      "redis-cli del one-key": "opaque",
      "redis-cli get flushall": "nothing",
    }),
  },
  {
    name: "mongosh mongo",
    options: `--eval= -f|--file=read --host= --port= -u|--username= -p|--password= --authenticationDatabase=
      --authenticationMechanism= --apiVersion= --tlsCAFile= --tlsCertificateKeyFile= --tls --quiet --json=? --norc`,
    run: mongo,
    examples: () => ({
      "mongosh mongodb://db1/shop --eval 'db.users.drop()'":
        "connector database mongosh delete drop db1 shop; opaque",
      "mongosh shop --eval 'db.users.insertOne({})'": "opaque",
      "mongosh --quiet --eval 'db.users.find().limit(1)'": "nothing",
    }),
  },
  {
    ...specOfTools({
      "mongorestore mongoimport": {
        wipes: "--drop|--mode=delete !--dryRun",
        names: "--uri -d --db",
        hosts: "-h --host",
      },
      "mysqladmin mariadb-admin": { wipes: "... drop @", hosts: "-h --host", switches: "-f -p" },
      "pg_dropcluster pg_resetwal": { wipes: "*" },
      etcdctl: {
        wipes: "del --prefix|--from-key, del * *, rm -r|--recursive",
        hosts: "--endpoints",
      },
      consul: { wipes: "kv delete -recurse|--recurse, snapshot restore", hosts: "-http-addr" },
      "kafka-topics kafka-topics.sh": {
        wipes: "--delete",
        names: "--topic",
        hosts: "--bootstrap-server --zookeeper",
      },
      "kafka-delete-records kafka-delete-records.sh": {
        wipes: "--offset-json-file",
        hosts: "--bootstrap-server",
      },
      "kafka-consumer-groups kafka-consumer-groups.sh": {
        wipes: "--delete|--delete-offsets, --reset-offsets --execute",
        names: "--group",
        hosts: "--bootstrap-server",
      },
      "rpk kcl kaf": { wipes: "topic delete|trim-prefix @", hosts: "--brokers" },
      rabbitmqctl: { wipes: "reset|force_reset, purge_queue|delete_queue|delete_vhost @" },
      rabbitmqadmin: { wipes: "purge|delete queue|vhost", names: "name", hosts: "-H --host" },
      nats: { wipes: "stream|str|kv|object purge|rm|del @", hosts: "-s --server" },
      celery: { wipes: "purge", names: "-b --broker" },
      influx: { wipes: "delete, bucket delete", names: "-b --bucket -n --name", hosts: "--host" },
      "neo4j-admin": { wipes: "... load|restore|import --overwrite-destination|--force" },
      "cypher-shell": {
        names: "-d --database",
        hosts: "-a --address",
        otherwise: (call, { args }, address) => {
          const text = [...args, call.text()].join("\n");
          const found = /\b(?:detach delete|drop database)\b/i.exec(text)?.[0];
          if (found !== undefined) wipes(call, found.toUpperCase(), address);
        },
      },
      "sqlite-utils": { wipes: "drop-table" },
      nodetool: { wipes: "clearsnapshot", hosts: "-h --host" },
      "restic borg": { wipes: "forget|delete|prune", spares: "-n" },
    }),
    examples: () => ({
      "mysqladmin -u root -p drop shop": "connector database mysqladmin delete drop shop; opaque",
      "etcdctl del '' --prefix": "connector database etcdctl delete del --prefix; opaque",
      "kafka-topics.sh --bootstrap-server k1:9092 --list": "opaque",
    }),
  },
];

function redis(call: ProgramUse): void {
  const isGiven = call.operands.length > 0 || call.shell.stdin === undefined;
  const commands = isGiven ? [call.operands.join(" ")] : call.text().split(/\r?\n/);
  // The path of its address is only a number.
  const host = call.value("-h") ?? readAddress(call.value("-u") ?? "").host;
  for (const command of commands.map((line) => line.trim())) {
    if (command === "" || REDIS_READS.test(command)) continue;
    call.opaque("network");
    const name = redisWipe(command, call.has("--cluster"));
    if (name !== undefined) wipes(call, name.toUpperCase(), { host, names: [] });
  }
}

/** Deleting keys that are spelt out is an edit. Deleting those that a search gave is a wipe. */
function redisWipe(command: string, onCluster: boolean): string | undefined {
  const [first = "", ...rest] = command.split(/\s+/);
  const flush = [first, ...(onCluster ? rest : [])].find((word) => /^flush(?:all|db)$/i.test(word));
  if (/^(?:del|unlink)$/i.test(first)) return isKnown(command) ? undefined : first;
  if (!/^eval$/i.test(first)) return flush;
  return /call\(\s*['"](flushall|flushdb|del|unlink)['"]/i.exec(command)?.[1];
}

function mongo(call: ProgramUse): void {
  const files = [...call.values("-f"), ...call.operands.filter((word) => word.endsWith(".js"))];
  const given = [...call.values("--eval"), ...files.map((file) => call.text(file))];
  const code = given.length > 0 ? given.join("\n") : call.text();
  const methods = [...code.matchAll(/\b(\w+)\s*\(/g)].map(([, name = ""]) => name);
  const pings = /^db\.(?:run|admin)Command\(\s*\{?\s*["']?ping\b[^()]*\)(?:\.ok)?$/.test(code);
  const reads = pings || methods.every((name) => MONGO_READS.test(name));
  if (!reads || code.includes(UNKNOWN)) call.opaque("runs-code");
  const [, method, command] = MONGO_WIPE.exec(code) ?? [];
  const name = method ?? command;
  if (name === undefined) return;
  const { host, names } = mongoAddress(call);
  const others = [...code.matchAll(/(?:getSiblingDB\(|getDB\(|^[ \t]*use[ (])\s*["']?([\w-]*)/gm)];
  for (const each of others.length > 0 ? others.map(([, other]) => [other]) : [names]) {
    // Data goes to `test` when no database is named, so that name marks nothing.
    wipes(call, name, { host, names: each.filter((database) => database !== "test") });
  }
}

function mongoAddress(call: ProgramUse): Address {
  const word = call.operands.find((operand) => !operand.endsWith(".js")) ?? "";
  const address = readAddress(/^[^/]+\/[^/]/.test(word) ? `mongodb://${word}` : word);
  return joinAddresses([{ host: call.value("--host"), names: [] }, address]);
}
