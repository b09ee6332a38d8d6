import type { ContestEvent } from '../../contest/domain/events.js';
import type { DuelEvent } from '../../duel/domain/events.js';
import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import type { Transcript } from '../../games/domain/transcript.js';
import type { MatchEvent } from '../../matches/domain/events.js';
import type { PairsEvent } from '../../pairs/domain/events.js';
import type { TournamentTranscript } from '../../tournaments/domain/transcript.js';
import { gameOf, type Game } from './any-game.js';
import { Connection, type CallOptions } from './connection.js';
import { isRepeatable, operationOf, type Document } from './document.js';
import { isRefusal, isTransient, RefusalError } from './errors.js';
import { FairDraws } from './fair-draws.js';
import * as api from './operations.generated.js';
import { randomId } from './random-id.js';
import { sleep } from './retry.js';

// A reader that is this far behind goes back to pages, which it asks for at its own pace.
const MOST_UNREAD = 1000;
const FEED_PAUSE_MS = 500;

/** An event as it was hashed, with a snapshot of the game right after it. A match has its game's own types too, and a later release may add more. */
export type GameEvent = StoredEvent<ContestEvent | DuelEvent | PairsEvent | MatchEvent> & {
  readonly game: Game;
};

export interface FeedOptions extends CallOptions {
  /** The cursor of the last entry that you have. Without it, the feed starts at its beginning. */
  readonly after?: string | undefined;
  /** `ALL` needs the operator's token in the client's `headers`. */
  readonly scope?: api.FeedScope;
  /** False ends at the newest entry, and does not wait for more. */
  readonly follow?: boolean;
}

export interface Page<Node> {
  readonly nodes: readonly Node[];
  /** Pass `endCursor` as `after` for the next page. */
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

/** It takes effect once, however often it has to be sent. A refusal is thrown, as a `RefusalError`. */
export type Command<Input, Reply> = (input: Input, options?: CallOptions) => Promise<Reply>;

type WithoutEntropy<Input> = Omit<Input, 'entropy'> & { readonly entropy?: string };

/** A method for each command, and iterators that resume by themselves. */
export class CowbellClient extends Connection {
  private readonly draws = new FairDraws();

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
  readonly createMatch = this.command(api.CreateMatchDocument, 'idempotencyKey');
  readonly joinMatch = this.withEntropy(this.command(api.JoinMatchDocument, 'idempotencyKey'));
  readonly startMatch = this.checkingDraw(
    this.withEntropy(this.command(api.StartMatchDocument, 'commandId')),
  );
  readonly makeMove = this.checkingDraw(this.command(api.MakeMoveDocument, 'commandId'));
  readonly resignMatch = this.checkingDraw(this.command(api.ResignMatchDocument, 'commandId'));
  readonly createPlayer = this.command(api.CreatePlayerDocument, 'idempotencyKey');
  readonly renamePlayer = this.command(api.RenamePlayerDocument);
  /** Store an `idempotencyKey` before you call it, or a crash before the reply loses the player. */
  readonly replacePlayerKey = this.command(api.ReplacePlayerKeyDocument, 'idempotencyKey');
  readonly playDaily = this.command(api.PlayDailyDocument);
  readonly playDailyMatch = this.command(api.PlayDailyMatchDocument);
  readonly createTournament = this.command(api.CreateTournamentDocument, 'idempotencyKey');
  readonly joinTournament = this.command(api.JoinTournamentDocument);
  readonly playRound = this.command(api.PlayRoundDocument);
  readonly playRoundMatch = this.command(api.PlayRoundMatchDocument);
  readonly setEntryOpen = this.command(api.SetEntryOpenDocument);
  readonly renameEntrant = this.command(api.RenameEntrantDocument);
  readonly removeEntrant = this.command(api.RemoveEntrantDocument);
  readonly reissueEntry = this.command(api.ReissueEntryDocument);
  readonly openRound = this.command(api.OpenRoundDocument);
  readonly closeRound = this.command(api.CloseRoundDocument);
  readonly finishTournament = this.command(api.FinishTournamentDocument);

  /** It succeeds if the tournament is gone already, as it is when the reply to a first try was lost. */
  async deleteTournament(
    input: api.TournamentInput,
    options?: CallOptions,
  ): Promise<{ readonly id: string }> {
    try {
      return await this.command(api.DeleteTournamentDocument)(input, options);
    } catch (error) {
      if (
        !isRefusal(error, 'TOURNAMENT_NOT_FOUND') ||
        !(await this.request(api.ErasureDocument, { id: input.tournamentId }, options)).erasure
      )
        throw error;
      return { id: input.tournamentId };
    }
  }

  /** Deletes the signed-in player. */
  async deletePlayer({ signal, shouldRetry, playerKey }: CallOptions = {}): Promise<{ readonly id: string }> {
    const options = { signal, shouldRetry, playerKey };
    const me = await this.me(options);
    if (!me) throw new RefusalError('UNAUTHENTICATED', 'Deleting a player needs their playerKey.');
    try {
      return (await this.request(api.DeletePlayerDocument, {}, { ...options, idempotent: true })).reply;
    } catch (error) {
      // If the reply to a first try was lost, the key has gone with its player.
      if (!isRefusal(error, 'UNAUTHENTICATED') || (await this.player(me.id, { ...options, playerKey: null })))
        throw error;
      return { id: me.id };
    }
  }

  /** Null if the client is not signed in. */
  async me(options?: CallOptions): Promise<api.PlayerFragment | null> {
    return (await this.request(api.MeDocument, {}, options)).me?.player ?? null;
  }

  /** A page of the signed-in player's games, newest first. Null if the client is not signed in. */
  async myGames(page: api.MyGamesQueryVariables = {}, options?: CallOptions): Promise<Page<Game> | null> {
    const games = (await this.request(api.MyGamesDocument, page, options)).me?.games;
    return games ? { ...games, nodes: games.nodes.map(gameOf) } : null;
  }

  /** Null if there is no such player. */
  async player(id: string, options?: CallOptions): Promise<api.PlayerFragment | null> {
    return (await this.request(api.PlayerDocument, { id }, options)).player;
  }

  /** The dailies that a player has begun on a date or in a month. */
  async dailies(
    id: string,
    period: string,
    options: CallOptions & { readonly game?: string } = {},
  ): Promise<readonly api.DailyResultFragment[]> {
    return (
      (await this.request(api.DailiesDocument, { id, period, game: options.game }, options)).player
        ?.dailies ?? []
    );
  }

  /** A player's row for a date or a month. Null if they have none. */
  async dailyStanding(
    id: string,
    period: string,
    options: CallOptions & { readonly game?: string } = {},
  ): Promise<api.DailyStandingFragment | null> {
    return (
      (await this.request(api.DailyStandingDocument, { id, period, game: options.game }, options)).player
        ?.dailyStanding ?? null
    );
  }

  async dailyStandings(
    page: api.DailyStandingsQueryVariables,
    options?: CallOptions,
  ): Promise<Page<api.DailyStandingFragment>> {
    return (await this.request(api.DailyStandingsDocument, page, options)).dailyStandings;
  }

  /** The top of a table now, and then each time that it changes. */
  async *dailyStandingsChanged(
    top: api.DailyStandingsChangedSubscriptionVariables,
    options?: CallOptions,
  ): AsyncGenerator<readonly api.DailyStandingFragment[], void> {
    for await (const data of this.subscribe(api.DailyStandingsChangedDocument, top, options))
      yield data.dailyStandingsChanged;
  }

  /** Null if there is no such tournament. */
  async tournament(id: string, options?: CallOptions): Promise<api.TournamentFragment | null> {
    return (await this.request(api.TournamentDocument, { id }, options)).tournament;
  }

  /** What the signed-in player is to a tournament; null if nothing. */
  async tournamentRole(
    id: string,
    options?: CallOptions,
  ): Promise<api.TournamentRoleQuery['tournamentRole']> {
    return (await this.request(api.TournamentRoleDocument, { id }, options)).tournamentRole;
  }

  /** The signed-in player's tournaments, newest first, without their standings. Null if the client is not signed in. */
  async myTournaments(options?: CallOptions): Promise<readonly api.TournamentOutlineFragment[] | null> {
    return (await this.request(api.MyTournamentsDocument, {}, options)).me?.tournaments ?? null;
  }

  /** Signed, for `cowbell/verify`. Null if there is no such tournament. */
  async tournamentTranscript(id: string, options?: CallOptions): Promise<TournamentTranscript | null> {
    return (await this.request(api.TournamentTranscriptDocument, { id }, options))
      .tournamentTranscript as TournamentTranscript | null;
  }

  /** A tournament now, and then as it changes. It ends when the tournament does. */
  async *tournamentUpdated(id: string, options?: CallOptions): AsyncGenerator<api.TournamentFragment, void> {
    for await (const data of this.subscribe(api.TournamentUpdatedDocument, { id }, options))
      yield data.tournamentUpdated;
  }

  /** Null if there is no such game. */
  async game(
    gameId: string,
    options: CallOptions & { readonly atVersion?: number } = {},
  ): Promise<Game | null> {
    const { game } = await this.request(api.GameDocument, { gameId, atVersion: options.atVersion }, options);
    return game && gameOf(game);
  }

  /** The games that the server has been given. */
  async gameDefinitions(options?: CallOptions): Promise<readonly api.GameDefinitionFragment[]> {
    return (await this.request(api.GameDefinitionsDocument, {}, options)).gameDefinitions;
  }

  /** With the last lines of its story. Null if there is no such match. */
  async match(
    gameId: string,
    options: CallOptions & { readonly atVersion?: number; readonly lastLines?: number } = {},
  ): Promise<api.MatchQuery['match']> {
    const { atVersion, lastLines } = options;
    return (await this.request(api.MatchDocument, { gameId, atVersion, lastLines }, options)).match;
  }

  /** What that seat alone may see. */
  async matchView({ gameId, token }: api.MatchViewQueryVariables, options?: CallOptions): Promise<unknown> {
    return (await this.request(api.MatchViewDocument, { gameId, token }, options)).matchView;
  }

  /** A seat's view now, and then as it changes. It ends when the match does. */
  async *matchViewChanged(
    { gameId, token }: api.MatchViewQueryVariables,
    options?: CallOptions,
  ): AsyncGenerator<unknown, void> {
    for await (const data of this.subscribe(api.MatchViewChangedDocument, { gameId, token }, options))
      yield data.matchViewChanged;
    if (!options?.signal?.aborted && this.draws.has(gameId)) await this.transcript(gameId, options);
  }

  /** The game's log with the site's signature, for `cowbell/verify`. Null if there is no such game. It can throw `UnfairDrawError`. */
  async transcript(gameId: string, options?: CallOptions): Promise<Transcript | null> {
    const transcript = (await this.request(api.TranscriptDocument, { gameId }, options))
      .transcript as Transcript | null;
    if (transcript && this.draws.has(gameId)) this.draws.check(gameId, transcript.events);
    return transcript;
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
      if (event.type === 'MatchEnded' && this.draws.has(gameId)) await this.transcript(gameId, options);
      yield { ...event, game: gameOf(event.game) } as GameEvent;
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

  /** The server must be bound to its seed before it sees the entropy. */
  private withEntropy<Input extends { readonly gameId: string; readonly entropy: string }, Reply>(
    send: Command<Input, Reply>,
  ): Command<WithoutEntropy<Input>, Reply> {
    return async (input, options) => {
      const { gameId, entropy = randomId() } = input as WithoutEntropy<Pick<Input, 'gameId'>> & {
        gameId: string;
      };
      const { match } = await this.request(api.SeedCommitmentDocument, { gameId }, options);
      const reply = await send({ ...input, entropy } as Input, options);
      this.draws.add(match?.gameId ?? gameId, { seedCommitment: match?.seedCommitment ?? 'none', entropy });
      return reply;
    };
  }

  /** Checks the draw when a command ends its match. */
  private checkingDraw<Input>(send: Command<Input, api.PlayedFragment>): Command<Input, api.PlayedFragment> {
    return async (input, options) => {
      const reply = await send(input, options);
      const { status, gameId } = reply.match;
      if (status === 'FINISHED' && this.draws.has(gameId)) await this.transcript(gameId, options);
      return reply;
    };
  }

  private command<
    Input extends object,
    Reply,
    Key extends keyof Input & ('commandId' | 'idempotencyKey') = never,
  >(
    document: Document<{ readonly reply: Reply }, { input: Input }>,
    key?: Key,
  ): Command<Omit<Input, Key> & Partial<Pick<Input, Key>>, Reply> {
    return async (given, { signal, shouldRetry, playerKey } = {}) => {
      const input = (key ? { ...given, [key]: given[key] ?? randomId() } : given) as Input;
      return (
        await this.request(
          document,
          { input },
          { signal, shouldRetry, playerKey, idempotent: isRepeatable(document) },
        )
      ).reply;
    };
  }
}
