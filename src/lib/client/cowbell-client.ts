import type { ContestEvent } from '../../contest/domain/events.js';
import type { DuelEvent } from '../../duel/domain/events.js';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import type { Transcript } from '../../games/domain/transcript.js';
import type { PairsEvent } from '../../pairs/domain/events.js';
import { Connection, type CallOptions } from './connection.js';
import { operationOf, type Document } from './document.js';
import { isTransient } from './errors.js';
import * as api from './operations.generated.js';
import { randomId } from './random-id.js';
import { sleep } from './retry.js';

// A reader that is this far behind goes back to pages, which it asks for at its own pace.
const MOST_UNREAD = 1000;
const FEED_PAUSE_MS = 500;

/** An event as it was hashed, with a snapshot of the game right after it. A later release may add types. */
export type GameEvent = StoredEvent<ContestEvent | DuelEvent | PairsEvent> & {
  readonly game: api.GameFragment;
};

export interface FeedOptions extends CallOptions {
  /** The cursor of the last entry that you have. Without it, the feed starts at its beginning. */
  readonly after?: string | undefined;
  /** `ALL` needs the operator's token in the client's `headers`. */
  readonly scope?: api.FeedScope;
  /** False ends at the newest entry, and does not wait for more. */
  readonly follow?: boolean;
}

/** It takes effect once, however often it has to be sent. A refusal is thrown, as a `RefusalError`. */
export type Command<Input, Reply> = (input: Input, options?: CallOptions) => Promise<Reply>;

/** A method for each command, and iterators that resume by themselves. */
export class CowbellClient extends Connection {
  readonly registerPlayers = this.command(api.RegisterPlayersDocument, 'idempotencyKey');
  readonly joinContest = this.command(api.JoinContestDocument, 'idempotencyKey');
  readonly startTurn = this.command(api.StartTurnDocument, 'commandId');
  readonly submitGuess = this.command(api.SubmitGuessDocument, 'commandId');
  readonly forfeitTurn = this.command(api.ForfeitTurnDocument, 'commandId');
  readonly offerRematch = this.command(api.OfferRematchDocument);
  readonly startDuel = this.command(api.StartDuelDocument, 'idempotencyKey');
  readonly answerDuelGuess = this.command(api.AnswerDuelGuessDocument, 'commandId');
  readonly submitDuelGuess = this.command(api.SubmitDuelGuessDocument, 'commandId');
  readonly correctDuelHints = this.command(api.CorrectDuelHintsDocument, 'commandId');
  readonly resignDuel = this.command(api.ResignDuelDocument, 'commandId');
  readonly startPairs = this.command(api.StartPairsDocument, 'idempotencyKey');
  readonly revealCell = this.command(api.RevealCellDocument, 'commandId');

  /** Null if there is no such game. */
  async game(
    gameId: string,
    options: CallOptions & { readonly atVersion?: number } = {},
  ): Promise<api.GameFragment | null> {
    return (await this.request(api.GameDocument, { gameId, atVersion: options.atVersion }, options)).game;
  }

  /** The game's log with the site's signature, for `cowbell/verify`. Null if there is no such game. */
  async transcript(gameId: string, options?: CallOptions): Promise<Transcript | null> {
    return (await this.request(api.TranscriptDocument, { gameId }, options)).transcript as Transcript | null;
  }

  async serverVersion(options?: CallOptions): Promise<string> {
    return (await this.request(api.ServerVersionDocument, {}, options)).serverVersion;
  }

  /** A game's events, stored and then live, in order and once each. It ends when the game does. */
  async *gameEvents(
    gameId: string,
    options: CallOptions & { readonly afterVersion?: number } = {},
  ): AsyncGenerator<GameEvent, void> {
    let { afterVersion = 0 } = options;
    const results = this.subscribe(api.GameEventsDocument, () => ({ gameId, afterVersion }), options);
    for await (const { gameEvents: event } of results) {
      afterVersion = event.version;
      yield event as GameEvent;
    }
  }

  /** The events of all games, stored and then live, in one order and once each. */
  async *feed(options: FeedOptions = {}): AsyncGenerator<api.FeedEntryFragment, void> {
    const { scope = 'LISTED', follow = true, signal } = options;
    let { after } = options;
    try {
      for (;;) {
        const { feed: page } = await this.request(api.FeedPageDocument, { scope, after }, options);
        const entries = follow && !page.hasNextPage ? this.thenLive(page, scope, signal) : page.entries;
        after = page.endCursor;
        for await (const entry of entries) {
          if (signal?.aborted) return;
          after = entry.cursor;
          yield entry;
        }
        if (!follow && !page.hasNextPage) return;
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }

  /** The last page, and what follows it for as long as the socket holds. So without WebSockets, the feed is polled. */
  private async *thenLive(
    page: api.FeedPageQuery['feed'],
    scope: api.FeedScope,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<api.FeedEntryFragment> {
    yield* page.entries;
    const { operation } = operationOf(api.FeedDocument, { scope, after: page.endCursor });
    try {
      const results = this.socket.iterate(await this.target(), operation, {
        signal,
        mostUnread: MOST_UNREAD,
      });
      for await (const data of results) yield (data as api.FeedSubscription).feed;
    } catch (error) {
      if (!isTransient(error)) throw error;
      await sleep(FEED_PAUSE_MS * (1 + Math.random()), signal);
    }
  }

  /** With no `key`, the command is one that gives the same answer when it is repeated. */
  private command<Input extends object, Reply>(
    document: Document<{ readonly reply: Reply }, { input: Input }>,
    key?: keyof NoInfer<Input> & ('commandId' | 'idempotencyKey'),
  ): Command<Input, Reply> {
    return async (given, { signal, shouldRetry } = {}) => {
      const input = key ? { ...given, [key]: given[key] ?? randomId() } : given;
      return (await this.request(document, { input }, { signal, shouldRetry, idempotent: true })).reply;
    };
  }
}
