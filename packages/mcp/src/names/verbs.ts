import { vocabulary } from "../words.js";

/** Verbs that read. Most yield to a second verb: `find_users`, but `find_replace`. */
const READS = vocabulary(`
  analyse analyze appraise are assess autocomplete brainstorm calc calculate can cat classify
  compare consult correlate critique dbsize decode decompile deduce demangle describe detect
  determine diagnose disambiguate disasm disassemble discover does enumerate estimate examine
  exists explain explore fetch fetches find finds geocode get gets glob grep has hexists hget
  hgetall hkeys hlen how hvals identify infer inspect interpret introspect is llen locate look
  lookup lrange ls man measure mget nslookup observe parse peek predict preflight probe pwd
  quantify read recall recognize recommend rerank retrieve retrieves scard scrape see should show
  simulate sismember smembers stat strlen suggest summarise summarize tokenize traceroute
  traverse troubleshoot validate verify visualize was what whats when where whereis which who
  whoami whois whose why xlen xrange zcard zrange zscore`);

/** Words that read as verbs but are also things: `list_items`, but `list_item_delete`. */
const READS_OR_NOUNS = vocabulary(`
  list search query view check count diff preview browse ping tail wait poll aggregate think
  thinking sequentialthinking help filter head lint`);

/** Verbs that destroy. */
export const DELETES = vocabulary(`
  archive del delete destroy drop erase expunge nuke obliterate prune purge remove rm rmdir scrub
  shred trash truncate unlink wipe`);

/** Other verbs that change something and are seldom anything else. */
const CHANGES = vocabulary(`
  abandon abort accept ack acknowledge acquire activate add adjust admit adopt advance affix
  align allocate allow alter amend animate annotate announce anonymize append apply approve arm
  arrange ascend assign associate attach augment authenticate authorize backfill bake ban begin
  bind blur borrow bring broadcast bump burn bury buy calibrate cancel chmod chown claim clean
  cleanup clear click close collapse collect combine compile complete compose compress conclude
  configure confirm connect consolidate consume continue cordon cp craft create createorupdate
  crop curate customize deactivate deallocate decide decline decommission decr decrease decrement
  decrypt dedupe deduplicate defer define degrade delegate deliver demote deny deposit deprecate
  deprovision dequeue deregister designate detach dial dim disable disarm disband disburse
  discard disconnect dismiss dismount dispose dissociate distribute downgrade downvote drag drain
  draw edit eject elevate emit emulate enable encrypt endorse enforce engage enhance enlist
  enqueue enrich enroll ensure enter equip escalate escape establish evacuate eval evaluate evict
  exclude exec execute expel expire expose extend extrude fill finalize finish fix flatten flush
  fly fold followup forge forget forward freeze fulfil fulfill generate give goto grant groom
  halt harden heal hibernate hide hire hover hset ignore impersonate implement incr increase
  increment inform ingest init initialize initiate inject insert install instantiate interact
  interrupt introduce invalidate invest invite invoke isolate join keep kick kill launch leave
  lend liquidate login logout lower lpop lpush make mark maximize memorize migrate minimize mint
  mkdir modify move mutate mute mv navigate nominate notify nudge obtain offboard offload onboard
  optimize organize override overrule overwrite paint paste pause pay perform permit persist
  pinch plug poke pop populate preload prepare prepend press prioritize procure promote propagate
  protect provide provision publish put quit raise rebalance rebase reboot rebuild recalculate
  reclaim recompute reconcile recover recrawl redact redeem redo reduce refactor refresh
  regenerate register reimburse reindex reinstate reject relabel reload relocate remap remediate
  remember remind rename renew reopen reorder repair repay replace replay replicate reply
  reposition reproduce requeue rerun reschedule reserve reset resign resize respond restart
  restore restrict resume retain retire retract retry retweet revalidate revert revise revive
  revoke rewind reword rewrite rollback rollout rotate rpop rpush sadd sanitize save say scaffold
  scroll seal seek sell send settle shrink shuffle shut shutdown signin signout signup skip
  snooze spawn speak spin split squash srem start steer stop strip submit subscribe summon
  supersede surrender suspend swap swipe switch synchronize synthesize take tap teach teardown
  teleport tell terminate throttle throw tidy toggle touch transform trim tune turn tweak uncheck
  undo unlist unwrap update upload upsert upvote vacuum void waive wake warm withdraw wrap write
  xadd yank zadd`);

/** Words that change as verbs but are also things: `merge_branch`, but `merge_request_get`. */
const CHANGES_OR_NOUNS = vocabulary(`
  act attack backup blacklist block book bookmark boost boot bounce build call capture change
  charge checkout clone comment commit compact control convert copy correct debit deploy dispatch
  dispute download draft duplicate email empty exit export favorite fire flag follow fork format
  fund handle hold import label like link load lock manage mention merge message mirror mount new
  open order park partition patch pick pin place play position post print process pull push
  quarantine rate react record redirect refund relay release request resolve review ring roll run
  scale scan schedule seed select set setup share shift ship sign silence sort stage stake stamp
  star stash store supplement sync tag test tick train transfer transition trigger upgrade use
  vote watch whitelist zoom`);

/** Changes that take a while, and so have a status to ask for: `import_status`. */
export const PROCESSES = vocabulary(`
  run install import export sync download upload transfer upgrade restore ingest login setup rollout
  launch cleanup provision reindex backfill watch lock capture mount`);

/** Changes that are as often things, when they follow a read: `read_refresh_token`. */
export const OFTEN_NOUNS = vocabulary(`
  archive ban broadcast claim close deposit grant install invite login override refresh reply
  restore rollout signin signup start stop swap trash`);

/** What kind of verb a word is. The `-or-noun` kinds depend on the words around them. */
export type VerbKind = "read" | "read-or-noun" | "change" | "change-or-noun";

/** The kind of verb that a word is, if it is one. */
export function verbKind(word: string): VerbKind | undefined {
  if (READS.has(word)) return "read";
  if (READS_OR_NOUNS.has(word) || /.{3}search$|^(?:self|health|spell)check$/.test(word)) {
    return "read-or-noun";
  }
  if (CHANGES_OR_NOUNS.has(word)) return "change-or-noun";
  // A prefix makes a new verb of one that changes: `unpin`, `resend`, `autofix`.
  const [, prefix, stem = word] = /^(un|re|auto)(.{3,})$/.exec(word) ?? [];
  if (CHANGES.meets([word, stem]) || DELETES.meets([word, stem])) return "change";
  if (!CHANGES_OR_NOUNS.has(stem)) return undefined;
  return prefix === "auto" ? "change-or-noun" : "change";
}

/** Whether the word is a verb that changes something, with no other likely reading. */
export function isChangeVerb(word: string | undefined): boolean {
  return word !== undefined && verbKind(word) === "change";
}
