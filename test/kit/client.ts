import WebSocket from 'ws';
import { createClient } from '../../src/lib/client.js';
import {
  ATTEMPT,
  AUDIT,
  CELL,
  CONTEST,
  DUEL,
  EVENT,
  MATCH,
  PAIRS,
  REVIEW,
  STANDING,
  STATISTICS,
  TURN,
} from './fields.js';
import { until } from './until.js';

const SEAT = 'seat playerName token secret';
const DUEL_REPLY = `message duel { ${DUEL} }`;

/** The client library, with any fields, no retries and no ids of its own. A refusal is thrown, as an error with its `code`. */
export class Client {
  /** Every reply and message received, as text. */
  readonly heard: string[] = [];
  readonly library;
  private readonly subscriptions = new Set<AbortController>();

  constructor(
    readonly url: string,
    private readonly headers = {},
  ) {
    const hear = (text) => (this.heard.push(text), text);
    const webSocketImpl = class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers });
        this.on('message', (data: Buffer) => hear(data.toString())).on('error', () => undefined);
      }
    };
    this.library = createClient({
      url,
      headers,
      timeoutMs: 120_000,
      shouldRetry: () => false,
      socket: { webSocketImpl },
      fetch: async (address, request) => {
        const response = await fetch(address, request);
        return { status: response.status, text: () => response.text().then(hear) };
      },
    });
  }

  fetch(query, variables = {}) {
    const headers = { 'content-type': 'application/json', ...this.headers };
    return fetch(this.url, { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
  }

  async post(query, variables = {}) {
    const text = await (await this.fetch(query, variables)).text();
    this.heard.push(text);
    return JSON.parse(text);
  }

  /** The value of the operation's one field. */
  async ask(query, variables = {}) {
    return valueOf(await this.library.request(query, variables));
  }

  async askOverSocket(query, variables = {}) {
    return (await this.subscribe(query, variables).all())[0];
  }

  subscribe(query, variables = {}) {
    const values = JSON.parse('[]');
    let failure: Error | undefined;
    let complete = false;
    const running = new AbortController();
    this.subscriptions.add(running);
    const read = async () => {
      for await (const data of this.library.subscribe(query, variables, running)) values.push(valueOf(data));
      complete = true;
    };
    read().catch((error: unknown) => (failure = error as Error));
    const wait = (look) =>
      until(() => {
        const found = look();
        if (!found && failure) throw failure;
        return found;
      });
    return {
      values,
      stop: () => running.abort(),
      /** The first value that passes the test. */
      find: (test) => wait(() => values.find(test)),
      first: () => wait(() => values[0]),
      /** Every value, once the server has completed the subscription. */
      all: () => wait(() => complete && !failure && values),
    };
  }

  async disconnect() {
    for (const running of this.subscriptions) running.abort();
    await this.library.reconnect();
  }

  /** Creates a contest. `host` and each of `players` is the input that acts as them. */
  async register(input = {}) {
    const fields = `hostToken inviteCode seats { ${SEAT} } contest { ${CONTEST} }`;
    const created = await this.send('registerPlayers', { names: ['Ada'], ...input }, fields);
    const { gameId } = created.contest;
    return {
      ...created,
      gameId,
      host: { gameId, token: created.hostToken },
      players: created.seats.map(({ token }) => ({ gameId, token })),
    };
  }

  /** A contest in which Ada is guessing at 5314. */
  async playing(input = {}) {
    const created = await this.register({ secrets: ['5314'], ...input });
    await this.start(created.players[0]);
    return created;
  }

  join({ gameId, inviteCode }, name, idempotencyKey?) {
    return this.send(
      'joinContest',
      { gameId, inviteCode, name, idempotencyKey },
      `seat { ${SEAT} } contest { ${CONTEST} }`,
    );
  }

  async rematch(as, more = {}) {
    return (await this.send('offerRematch', { ...as, ...more }, `contest { ${CONTEST} }`)).contest;
  }

  start(as, more = {}) {
    return this.send('startTurn', { ...as, ...more }, `turn { ${TURN} } contest { ${CONTEST} }`);
  }

  guess(as, guess, more = {}) {
    const fields = `message attempt { ${ATTEMPT} } turn { ${TURN} } contest { ${CONTEST} }`;
    return this.send('submitGuess', { ...as, guess, ...more }, fields);
  }

  forfeit(as, more = {}) {
    return this.send('forfeitTurn', { ...as, ...more }, `turn { ${TURN} } contest { ${CONTEST} }`);
  }

  /** Starts a duel. `player` is the input that acts as the person. */
  async startDuel(input = {}) {
    const { duel, token } = await this.send('startDuel', { name: 'Ada', ...input }, `token duel { ${DUEL} }`);
    return { duel, gameId: duel.gameId, player: { gameId: duel.gameId, token } };
  }

  answer(as, hint, more = {}) {
    return this.send('answerDuelGuess', { ...as, hint, ...more }, DUEL_REPLY);
  }

  duelGuess(as, guess, more = {}) {
    return this.send('submitDuelGuess', { ...as, guess, ...more }, DUEL_REPLY);
  }

  correct(as, corrections, more = {}) {
    return this.send('correctDuelHints', { ...as, corrections, ...more }, DUEL_REPLY);
  }

  resign(as, more = {}) {
    return this.send('resignDuel', { ...as, ...more }, DUEL_REPLY);
  }

  /** Starts a game of pairs. `player` is the input that acts as its player. */
  async startPairs(input = {}) {
    const { pairs, token } = await this.send(
      'startPairs',
      { name: 'Ada', ...input },
      `token pairs { ${PAIRS} }`,
    );
    return { pairs, gameId: pairs.gameId, player: { gameId: pairs.gameId, token } };
  }

  reveal(as, row, column, more = {}) {
    const fields = `message cell ${CELL} pairs { ${PAIRS} }`;
    return this.send('revealCell', { ...as, row, column, ...more }, fields);
  }

  contest(id, atVersion?) {
    return this.game('contest', CONTEST, { id, atVersion });
  }

  duel(id, atVersion?) {
    return this.game('duel', DUEL, { id, atVersion });
  }

  pairs(id, atVersion?) {
    return this.game('pairs', PAIRS, { id, atVersion });
  }

  match(id, atVersion?) {
    return this.game('match', MATCH, { id, atVersion });
  }

  statistics(name?) {
    return this.ask(`query ($name: String) { statistics(playerName: $name) { ${STATISTICS} } }`, { name });
  }

  events(id, after = 0) {
    return this.ask(`query ($id: ID!) { events(gameId: $id, afterVersion: ${after}) { ${EVENT} } }`, { id });
  }

  hintHistory(id, seat?) {
    return this.ask(`query ($id: ID!, $seat: Int) { hintHistory(gameId: $id, seat: $seat) { ${ATTEMPT} } }`, {
      id,
      seat,
    });
  }

  ranking(id) {
    return this.ask(`query ($id: ID!) { ranking(gameId: $id) { ${STANDING} } }`, { id });
  }

  transcript(id) {
    return this.ask('query ($id: ID!) { transcript(gameId: $id) }', { id });
  }

  audit(id, receipt?) {
    return this.ask(
      `query ($id: ID!, $receipt: String) { audit(gameId: $id, receipt: $receipt) { ${AUDIT} } }`,
      { id, receipt },
    );
  }

  review(id, seat = 1) {
    return this.ask(`query ($id: ID!) { review(gameId: $id, seat: ${seat}) { ${REVIEW} } }`, { id });
  }

  follow(id, after = 0) {
    return this.subscribe(
      `subscription ($id: ID!) { gameEvents(gameId: $id, afterVersion: ${after}) { ${EVENT} } }`,
      { id },
    );
  }

  /** Returns once the server is following the lobby: a later query on the same socket has been answered. */
  async followLobby() {
    const lobby = this.subscribe('subscription { lobbyChanged { id gameId status playerNames } }');
    await this.askOverSocket('{ serverTime }');
    await this.askOverSocket('{ serverTime }');
    return lobby;
  }

  private game(kind, fields, variables) {
    return this.ask(
      `query ($id: ID!, $atVersion: Int) { ${kind}(id: $id, atVersion: $atVersion) { ${fields} } }`,
      variables,
    );
  }

  send(mutation, input, fields) {
    const type = mutation.endsWith('Turn')
      ? 'TurnInput'
      : `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;
    return this.ask(`mutation ($input: ${type}!) { ${mutation}(input: $input) { ${fields} } }`, { input });
  }
}

/** The error code that a request ends in, or "accepted". */
export function outcome(request) {
  return request.then(
    () => 'accepted',
    (error) => error.code ?? String(error),
  );
}

export function tally(values) {
  return values.reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});
}

export function oneTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function valueOf(data) {
  return data[Object.keys(data)[0] ?? ''];
}
