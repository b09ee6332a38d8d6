// Prints the figures of docs/performance.md. Name some measures to run only those.
import { availableParallelism, cpus, totalmem } from 'node:os';
import { HEADING, rounded, rowOf, type Figure } from './figure.js';
import { admin } from './measures/admin.js';
import { alone } from './measures/alone.js';
import { daily, signedIn } from './measures/daily.js';
import { embedded, startUp } from './measures/embedded.js';
import { fanOut } from './measures/fan-out.js';
import { feed } from './measures/feed.js';
import { growth } from './measures/growth.js';
import { idle } from './measures/idle.js';
import { longStream } from './measures/long-stream.js';
import { matches } from './measures/matches.js';
import { otherBuild } from './measures/other-build.js';
import { retention } from './measures/retention.js';
import { sequencer } from './measures/sequencer.js';
import { stores } from './measures/stores.js';
import { subscribers } from './measures/subscribers.js';
import { throughput } from './measures/throughput.js';
import { tournament } from './measures/tournament.js';
import { upgrade } from './measures/upgrade.js';
import { withSite, type Site } from './site.js';

const MEASURES = new Map<string, (site: Site) => Promise<Figure[]>>([
  ['throughput', throughput],
  ['matches', matches],
  ['other-build', otherBuild],
  ['stores', stores],
  ['signed-in', signedIn],
  ['alone', alone],
  ['long-stream', longStream],
  ['fan-out', fanOut],
  ['feed', feed],
  ['sequencer', sequencer],
  ['subscribers', subscribers],
  ['daily', daily],
  ['tournament', tournament],
  ['idle', idle],
  ['embedded', embedded],
  ['start-up', startUp],
  ['admin', admin],
  ['retention', retention],
  ['growth', growth],
  ['upgrade', upgrade],
]);

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !MEASURES.has(name));
if (unknown !== undefined) {
  console.error(`There is no measure "${unknown}". Choose from ${[...MEASURES.keys()].join(', ')}.`);
  process.exit(1);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown CPU'}`;
console.log(`${machine}, ${rounded(totalmem() / 1e9)} GB of RAM, Node ${process.version}\n\n${HEADING}`);
for (const [name, measure] of MEASURES) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log((await withSite(measure)).map(rowOf).join('\n'));
}
