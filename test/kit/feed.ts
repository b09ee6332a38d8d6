import { Client } from './client.js';

export const ADMIN_TOKEN = 'the token of the operator of these tests';
export const WITH_ADMIN = { COWBELL_ADMIN_TOKEN: ADMIN_TOKEN };
export const FEED_ENTRY =
  'cursor position streamId streamType version type occurredAt data previousHash hash';

/** The same server, as its operator. */
export const operatorOf = ({ url }) => new Client(url, { authorization: `Bearer ${ADMIN_TOKEN}` });

export function feedPage(client, variables = {}) {
  return client.ask(
    `query ($scope: FeedScope! = LISTED, $after: String, $first: Int! = 100, $metadata: Boolean! = false) {
      feed(scope: $scope, after: $after, first: $first) { entries { ${FEED_ENTRY} metadata @include(if: $metadata) } endCursor hasNextPage headCursor }
    }`,
    variables,
  );
}

/** Every entry, page by page. */
export async function wholeFeed(client, variables = {}) {
  const entries = JSON.parse('[]');
  for (let page; page?.hasNextPage ?? true; entries.push(...page.entries))
    page = await feedPage(client, { first: 1000, ...variables, ...(page && { after: page.endCursor }) });
  return entries;
}

export function followFeed(client, variables = {}) {
  return client.subscribe(
    `subscription ($scope: FeedScope! = LISTED, $after: String) { feed(scope: $scope, after: $after) { ${FEED_ENTRY} } }`,
    variables,
  );
}

export const headCursor = async (client) => (await feedPage(client, { first: 1 })).headCursor;
export const erasureOf = (client, id) =>
  client.ask('query ($id: ID!) { erasure(id: $id) { erasedAt version headHash } }', { id });
export const positionsOf = (entries) => entries.map(({ position }) => position);
export const typesOf = (entries) => entries.map(({ type }) => type);

/** SQL that stores so many made-up events at once, in streams of ten, a second apart. */
export const filler = (count, { listed = true, name = '' } = {}) => `
  INSERT INTO events (game_id, version, type, occurred_at, data, hash)
  SELECT md5('${name} ' || n / 10)::uuid, n % 10 + 1, 'Filler', timestamptz '2026-01-01Z' + n * interval '1 s',
         '{"listed": ${listed}}', md5('${name} ' || n) FROM generate_series(0, ${count - 1}) AS n`;
