import { vocabulary } from "../words.js";

// Words that tools are commonly about. One that is as likely to be an order does not belong here.

const NOUNS = vocabulary(`
  account acl admin ads affiliate agenda agent air alarm album allowance amount analyst anomaly
  apex api apm app architecture area argument article artifact artist arxiv asset attachment
  attempt attendee attribute audience audio auth author backend backlink backlog balancer
  bandwidth bank base basket battery beacon billing binary biome blob board body bond bone bot
  boundary brain branch brand breakpoint broker browser bucket budget bug business buyer cad
  calendar callee caller camera campaign candidate candle canvas carbon card career carrier cart
  case category cell cert certificate chain channel chapter character chart chat citation city
  civic class cli client climate clipboard cloud club cluster code codebase cohort coin
  collection college column commodity community company competitor complexity component compute
  condition config connector console consumer contact container contract controller conversation
  corpus country county coupon course cpu crate creator credential criteria crm cron crypto csv
  cube currency curve customer cve cycle daemon data database dataset datasource date day deal
  debt defi department dependency design desk desktop developer device devtools dex diagram
  dictionary dimension dir directory disease disk district dividend dns doc dom domain dose
  driver drug earthquake economy editor element emoji employee endpoint energy engine engineer
  enterprise entity entry enum env environment epic episode equity error estate etf event
  exception exercise expense expert exposure extension facility fact factor family feature fee
  field finance firewall firmware fleet flight floor flow folder follower font food forex form
  formula forum framework frontend function funnel galaxy gallery game gas gate gateway gem gene
  genome genre geo geometry gist git goal governance gpu graphql guest guild habit hardware
  header heading heap heart holder holiday home host hotel hour house html http hub human iam
  icon idea identity image inbox incident income indicator industry ingredient ingress instance
  insurance interface inverter invoice isbn issue item job journey json kernel key keyword kind
  knowledge kpi lab lake language latitude law layer layout lead leader league ledger legal
  lesson level library license lifecycle line liquidity listener literature llm loan lobby locale
  location locator loyalty lyric machine mailbox mainnet manager manufacturer margin markdown
  market marketplace material matter mcp meal media meeting member memory menu merchant mesh meta
  meter method metric middleware milestone minute mode model module molecule money monitor month
  moon mortgage movie music namespace neighbor network nft node notebook nutrition oauth object
  office oncall ontology operator opportunity option org origin outage outcome outlet owner
  package page pane panel paper parameter parcel part participant partner patent pathway patient
  pattern payload payout payroll pdf peak peer people period permission person persona phase
  phone photo pipeline pixel planet platform player playlist plugin pod podcast policy pool port
  portal portfolio preset principal priority privacy problem producer product profile profit
  program project property proposal protein protocol provider proxy publisher quality quarter
  radar radio range rbac realm reason receipt recipe recipient region registry regulation
  relation reminder replica repo repository resource response rest retention revenue revision
  reward risk roadmap role room router row rpc rss rule runbook runner runtime saas salary sale
  sales sandbox sbom scenario scene school science scope scorecard screen sdk season secret
  section sector security seller sender sensor seo sequence series serp server service session
  severity sheet shipment shop signature site sitemap situation skeleton skill sku sla slide slo
  slot slug snippet software solar sound source space span speaker spec species specimen speed
  sport spreadsheet sprint ssl stack staff station statute stock storage story strategy street
  string struct student studio subagent subject subnet subscriber suite summit supplier symbol
  syntax sys syslog system tab table task tax taxonomy teacher team technology telemetry template
  tenant term terminal terrain testnet texture theme thesis thing thread threat ticker ticket
  tide tier timezone token tool toolset topic tour tournament trace trader traffic trail trait
  transaction transit treasury trial unit university user utility value variable variant vault
  vector vehicle vendor venue verse video viewport village visitor voice volume vpc vulnerability
  wallet warehouse watchlist web webhook webpage website week widget wifi wiki wind window
  wishlist word work workbook worker workflow workload worklog workout worksheet workspace
  worktree world xml yaml year yield zone`);

const ADJECTIVES = vocabulary(`
  academic active all annual available average basic best big bulk busy chemical clinical common
  composite core critical cross current custom daily dead deep default due dynamic early economic
  effective external extra fast federal final financial first fiscal foreign full fundamental
  general generic genetic global gross high hot hourly idle inactive inbound initial insider
  institutional internal international intraday invalid large last late latest live local long low
  macro main max medical micro min monthly multi municipal mutual national native natural nearby
  nearest net next normal now official old online organic original orphan outbound overall overdue
  own paid past pending personal physical popular previous primary prior private public quarterly
  quick random rare raw ready real realtime recent redundant regional related relative relevant
  remote safe seasonal self semantic short similar simple single slow small smart social spatial
  special stale standard static strong technical temporal tomorrow unique unread unused upcoming
  valid virtual visible visual weak weekly yearly yesterday`);

const PRODUCTS = vocabulary(`
  airflow airtable android ansible apple argocd asana aws azure bigquery bitbucket bitcoin blender
  chrome cloudflare confluence datadog discord django docker dropbox elastic elasticsearch
  ethereum excel facebook figma firebase firestore flux gcp github gitlab gmail google grafana
  helm heroku hubspot instagram ios istio java jenkins jira jupyter kafka kube kubectl kubernetes
  kusto lambda linear linkedin linux loki mongo mongodb mysql netlify nginx notion npm oracle
  outlook postgres prometheus pubmed pypi python reddit redis rust salesforce sentry shopify slack
  snowflake solana splunk spotify stripe supabase tekton telegram terraform trello twitter unity
  vercel whatsapp wikipedia wordpress xcode youtube zendesk`);

/** Whether a word is a listed thing, or is run together from one: `nodepool`, `cloudconsole`. */
export function isCommonThing(word: string): boolean {
  if (isListed(word)) return true;
  for (let cut = 3; cut <= word.length - 3; cut++) {
    const end = word.slice(cut);
    const named = isListed(end) || /^(?:run|group|set|map|log|file|type)$/.test(end);
    if (named && isListed(word.slice(0, cut))) return true;
  }
  return false;
}

/** Whether a word is a listed noun, and so no state to put a thing in, such as `ready`. */
export function isCommonNoun(word: string): boolean {
  return NOUNS.has(word);
}

function isListed(word: string): boolean {
  return NOUNS.has(word) || ADJECTIVES.has(word) || PRODUCTS.has(word);
}
