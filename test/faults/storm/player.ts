import { randomUUID } from 'node:crypto';
import { fitting } from '../../../src/games/domain/candidates.js';
import { asPlusMinus, hintFor } from '../../../src/games/domain/hint.js';
import { SECRETS } from '../../../src/games/domain/numbers.js';
import { hidingIdOf } from '../../../src/hiding/domain/decider.js';
import { oneTo } from '../../kit/client.js';
import { entropy } from '../../kit/matches.js';
import { openDates } from '../../kit/players.js';
import { Chance } from './chance.js';
import type { Crowd } from './crowd.js';
import type { Ledger } from './ledger.js';

/** It stays today somewhere for thirteen hours at least. */
export const DATE = openDates()[1];

const HEAD = 'gameId version headHash playerNames';
const CONTEST = `game: contest { ${HEAD} }`;
const TURN = `${CONTEST} turn { status }`;
const DUEL = `game: duel { ${HEAD} awaiting computerGuesses { guess } }`;
const MATCH = `game: match { ${HEAD} points }`;
const PAIRS = `game: pairs { ${HEAD} outcome }`;

/** Plays one whole game of any kind, and perhaps its rematch, with two subscribers, and enters what it is told in the ledger. */
export class Player {
  /** Resolve when the subscribers have seen the end. */
  readonly watching: Promise<void>[] = [];
  private readonly chance: Chance;
  // Which node answers depends on timing, and must not change which moves are made.
  private readonly routes: Chance;
  private account;
  private key;

  constructor(
    name,
    private readonly crowd: Crowd,
    private readonly ledger: Ledger,
  ) {
    this.chance = new Chance(name);
    this.routes = new Chance(`${name} routes`);
  }

  play(round) {
    return [
      () => this.contest(),
      () => this.duel(),
      () => this.pairs(),
      () => this.daily(),
      () => this.match(),
    ][round % 5]?.();
  }

  private async contest() {
    const names = oneTo(1 + this.chance.below(2)).map((seat) => `Seat ${seat}`);
    const input = { names, rules: { order: 'SIMULTANEOUS' } };
    const created = await this.create(
      'registerPlayers',
      input,
      `${CONTEST} hostToken inviteCode seats { seat token }`,
    );
    const guests = oneTo(this.chance.below(3)).map((guest) =>
      this.join(created.inviteCode, `Guest ${guest}`),
    );
    const seats = [...created.seats, ...(await Promise.all(guests)).sort((a, b) => a.seat - b.seat)];
    await this.race(seats);
    if (this.chance.below(4) > 0) return;
    const offer = { gameId: this.account.gameId, token: created.hostToken };
    this.open(await this.send(['offerRematch'], offer, CONTEST));
    await this.race(seats);
  }

  /** The seats play at once, so that both nodes want the same lock. */
  private async race(seats) {
    const plans = seats.map((seat) => ({ ...seat, guesses: oneTo(10).map(() => this.chance.pick(SECRETS)) }));
    await Promise.all(
      plans.map(async ({ guesses, ...as }) => {
        await this.move(as, 'start', ['startTurn', 'TurnInput'], {}, TURN);
        for (const guess of guesses) {
          const { turn } = await this.move(as, guess, ['submitGuess'], { guess }, TURN);
          if (turn.status !== 'PLAYING') return;
        }
      }),
    );
  }

  private async duel() {
    const number = this.chance.pick(SECRETS);
    const created = await this.create('startDuel', { name: 'Ada' }, `${DUEL} token`);
    const as = { seat: 1, token: created.token };
    for (let { game } = created; game.awaiting;) {
      const hint = asPlusMinus(hintFor(number, game.computerGuesses.at(-1).guess));
      const guess = this.chance.pick(SECRETS);
      ({ game } = await (game.awaiting === 'ANSWER'
        ? this.move(as, hint, ['answerDuelGuess'], { hint }, DUEL)
        : this.move(as, guess, ['submitDuelGuess'], { guess }, DUEL)));
    }
  }

  private async pairs() {
    const { token } = await this.create('startPairs', { name: 'Ada' }, `${PAIRS} token`);
    await this.perhapsHide(this.account.gameId);
    for (const cell of this.chance.shuffled(oneTo(25))) {
      const [row, column] = [cell % 5, Math.floor((cell - 1) / 5)];
      const { game } = await this.move(
        { seat: 1, token },
        `${row} ${column}`,
        ['revealCell'],
        { row, column },
        PAIRS,
      );
      if (game.outcome) return;
    }
  }

  /** Up to three seats join, bet in secret and roll, all at once. */
  private async match() {
    const { token, inviteCode } = await this.create(
      'createMatch',
      { game: 'race', name: 'Ada' },
      `${MATCH} token inviteCode`,
    );
    this.ledger.count.matches++;
    const { gameId } = this.account;
    const guests = await Promise.all(
      oneTo(this.chance.below(3)).map(async (guest) => {
        const input = {
          gameId,
          inviteCode,
          name: `Guest ${guest}`,
          entropy: entropy(),
          idempotencyKey: randomUUID(),
        };
        const reply = await this.send(['joinMatch'], input, `${MATCH} seat token`);
        this.account.names.push(input.name);
        this.acknowledge(reply);
        return reply;
      }),
    );
    const host = { seat: 1, token };
    await this.move(host, 'start', ['startMatch'], { entropy: entropy() }, MATCH);
    await Promise.all(
      [host, ...guests].map(async (as) => {
        await this.move(as, 'bet', ['makeMove'], { move: 'bet', data: { amount: as.seat } }, MATCH);
        for (const note of ['one', 'two', 'three']) {
          const { view } = await this.move(
            as,
            note,
            ['makeMove'],
            { move: 'roll', data: { note } },
            `${MATCH} view`,
          );
          if (view.bets.join() !== `${as.seat}`)
            this.ledger.breach('view', `${gameId}: seat ${as.seat} saw ${view.bets}.`);
        }
      }),
    );
  }

  /** As a new player, who solves it. */
  private async daily() {
    const playerId = await this.signIn();
    const begun = await this.send(['playDaily'], { date: DATE }, CONTEST);
    // The hiding races the daily's result to the table.
    const [{ points }] = await Promise.all([
      this.solve(begun),
      this.perhapsHide(playerId, begun.game.gameId),
    ]);
    this.ledger.points.set(playerId, points);
  }

  /** As the operator. */
  private async perhapsHide(id, ...covered) {
    if (this.chance.below(4) > 0) return;
    const query = 'mutation ($id: ID!) { setHidden(input: { id: $id, hidden: true }) { id } }';
    await this.crowd.ask(this.routes, query, { id });
    this.ledger.count.hidings++;
    this.ledger.otherStreams.add(hidingIdOf(id));
    for (const each of [id, ...covered]) this.ledger.hidden.add(each);
  }

  async signIn() {
    const input = { name: 'Ada', idempotencyKey: randomUUID() };
    const { key, player } = await this.ask(['createPlayer'], input, 'key player { id }');
    this.key = key;
    this.ledger.otherStreams.add(player.id);
    return player.id;
  }

  /** Null if the round closed first. */
  async playRound(input) {
    const begun = await this.send(['playRound', 'RoundInput'], input, CONTEST).catch(
      unless('ROUND_NOT_OPEN'),
    );
    return begun && this.solve(begun);
  }

  /** Null if the round closed first. */
  async playRoundMatch(input) {
    const begun = await this.send(['playRoundMatch', 'RoundInput'], input, MATCH).catch(
      unless('ROUND_NOT_OPEN'),
    );
    if (!begun) return null;
    const { gameId } = this.open(begun).game;
    const as = { seat: 1, token: undefined };
    const play = async () => {
      let reply = await this.move(as, 'start', ['startMatch'], { entropy: entropy() }, MATCH);
      for (const note of ['one', 'two', 'three'])
        reply = await this.move(as, note, ['makeMove'], { move: 'roll', data: { note } }, MATCH);
      return reply.game.points[0];
    };
    return { gameId, points: (await play().catch(unless('GAME_OVER'))) ?? 0 };
  }

  /** Plays a turn that has started, until it is solved or its round closes. */
  private async solve(begun) {
    const { gameId } = this.open(begun).game;
    this.account.moves.set(1, ['start']);
    const fields = `${CONTEST} turn { status attempts { guess hint { correct misplaced } } }`;
    let turn = { status: 'PLAYING', attempts: [] };
    while (turn.status === 'PLAYING') {
      const [guess] = fitting(SECRETS, turn.attempts);
      const moving = this.move({ seat: 1, token: undefined }, guess, ['submitGuess'], { guess }, fields);
      turn = (await moving.catch(unless('GAME_OVER')))?.turn ?? { ...turn, status: 'FORFEITED' };
    }
    return { gameId, points: turn.status === 'SOLVED' ? 11 - turn.attempts.length : 0 };
  }

  private async create(mutation, input, fields) {
    return this.open(await this.send([mutation], { ...input, idempotencyKey: randomUUID() }, fields));
  }

  private open(reply) {
    this.account = this.ledger.open(reply.game.gameId, reply.game.playerNames);
    this.acknowledge(reply);
    this.watching.push(this.crowd.watch(this.routes, this.account));
    return reply;
  }

  private async join(inviteCode, name) {
    const input = { gameId: this.account.gameId, inviteCode, name, idempotencyKey: randomUUID() };
    const reply = await this.send(['joinContest'], input, `${CONTEST} seat { seat token }`);
    this.account.names.push(name);
    this.acknowledge(reply);
    return reply.seat;
  }

  private async move({ seat, token }, move, mutation, more, fields) {
    const { gameId, moves } = this.account;
    const made = moves.get(seat) ?? [];
    moves.set(seat, made);
    const reply = await this.send(
      mutation,
      { gameId, token, commandId: `move ${made.length}`, ...more },
      fields,
    );
    made.push(move);
    this.acknowledge(reply);
    // The second subscriber comes in while moves are being made.
    if (this.account.seen.length === 1) this.watching.push(this.crowd.watch(this.routes, this.account));
    return reply;
  }

  private acknowledge({ game: { version, headHash } }) {
    this.ledger.count.commands++;
    this.account.receipts.push({ version, headHash });
  }

  private async send(mutation, input, fields) {
    const { ledger } = this;
    const earlier = ledger.lastAcknowledged;
    const reply = await this.ask(mutation, input, fields);
    if (earlier) ledger.precedences.push([earlier, reply.game.headHash]);
    ledger.lastAcknowledged = reply.game.headHash;
    return reply;
  }

  ask([name = '', type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`]: string[], input, fields) {
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;
    return this.crowd.ask(this.routes, query, { input }, this.key);
  }
}

/** Turns one refusal into null. */
function unless(code) {
  return (error: unknown) => {
    if (!String(error).includes(`"${code}"`)) throw error;
    return null;
  };
}
