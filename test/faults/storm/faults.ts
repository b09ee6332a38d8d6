import { setTimeout } from 'node:timers/promises';

// What a node sends in a transaction, once it holds its games' locks: the write, and then the commit.
const WRITE = 'append';
const COMMIT = 'COMMIT';
const SEQUENCE = 'feed_sequence';

/** Holds a node's next transaction that takes these steps at the last of them, and gives the way to let it go on. */
const caught = (node, ...steps) => node.back.intercept(...steps);

/** How long a fault lasts is part of it. Some outlast the server's time-out for its database, and some do not. */
const aWhile = (chance) => setTimeout(chance.pick([200, 1000, 3000, 7000]));

async function killAndStart(node) {
  await node.stop('SIGKILL');
  await node.start();
}

/** Each fault strikes, and is then lifted. The servers must do the rest. */
export const FAULTS = {
  'kill -9': ({ node }) => killAndStart(node),

  'kill -9 as it commits': async ({ node }) => {
    (await caught(node, WRITE, COMMIT))();
    await killAndStart(node);
  },

  SIGTERM: async ({ node, ledger }) => {
    const { code } = await node.stop('SIGTERM');
    if (code !== 0) ledger.breach('exit', `A node answered SIGTERM with status ${code}.`);
    await node.start();
  },

  SIGSTOP: async ({ node, chance }) => {
    node.signal('SIGSTOP');
    await aWhile(chance);
    node.signal('SIGCONT');
  },

  'SIGSTOP mid-transaction': async ({ node }) => {
    const pass = await caught(node, WRITE, COMMIT);
    node.signal('SIGSTOP');
    // Until Postgres has taken its locks away, and the other node has played on in its games.
    await setTimeout(7000);
    pass();
    node.signal('SIGCONT');
  },

  'crash Postgres': async ({ postgres, chance }) => {
    postgres.crash();
    await aWhile(chance);
    postgres.start();
  },

  'cut the database off before a commit': async ({ node }) => {
    await caught(node, WRITE, COMMIT);
    // The write itself is answered meanwhile.
    await setTimeout(200);
    node.back.cut();
  },

  // Later transactions commit first, and get their positions first.
  'delay a commit': async ({ node }) => {
    const pass = await caught(node, WRITE, COMMIT);
    await setTimeout(500);
    pass();
  },

  'lose the answer to a commit': async ({ node }) => {
    const pass = await caught(node, WRITE, COMMIT);
    node.back.stall();
    pass();
    await setTimeout(200);
    node.back.cut();
    node.back.resume();
  },

  'kill -9 as it gives positions': async ({ node, chance }) => {
    const pass = await caught(node, SEQUENCE, 'END');
    if (chance.below(2)) pass();
    await killAndStart(node);
  },

  'stall the database': async ({ node, chance }) => {
    node.back.stall();
    await aWhile(chance);
    node.back.resume();
  },

  'silence database connections for good': ({ node }) => node.back.forget(),

  'cut clients off': ({ node }) => node.front.cut(),

  'stall clients': async ({ node, chance }) => {
    node.front.stall();
    await aWhile(chance);
    node.front.resume();
  },
};
