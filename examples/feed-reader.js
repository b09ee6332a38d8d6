// Prints every event of every listed game until Ctrl-C. Run it again, and it goes on where it stopped.
// Usage: node examples/feed-reader.js [address] [cursor file]
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createClient } from 'cowbell/client';

const [url = 'http://127.0.0.1:4000', file = 'feed.cursor'] = process.argv.slice(2);
const after = existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;

const stopping = new AbortController();
for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());

for await (const entry of createClient({ url }).feed({ after, signal: stopping.signal })) {
  console.log(entry.position, entry.streamId, entry.type);
  // Saved after the work, so a crash repeats one entry at most and skips none. A rename never leaves half a cursor.
  writeFileSync(`${file}.new`, entry.cursor);
  renameSync(`${file}.new`, file);
}
