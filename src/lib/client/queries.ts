import type { StoredEvent } from '../../event-sourcing/domain/event.js';
import type { PlayerData } from '../../exports/domain/player-data.js';
import type { Transcript } from '../../games/domain/transcript.js';
import type { TournamentTranscript } from '../../tournaments/domain/transcript.js';
import { gameOf, type Game } from './any-game.js';
import { Connection, type CallOptions } from './connection.js';
import { FairDraws } from './fair-draws.js';
import * as api from './operations.generated.js';

export interface Page<Node> {
  readonly nodes: readonly Node[];
  /** Pass `endCursor` as `after` for the next page. */
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

type With<Arguments> = CallOptions & Readonly<Partial<Arguments>>;

/** A method for each query. One about a game, a player or a tournament gives null if there is none. */
export class Queries extends Connection {
  protected readonly draws: FairDraws = new FairDraws();

  /** Null if the client is not signed in. */
  async me(options?: CallOptions): Promise<api.PlayerFragment | null> {
    return (await this.request(api.MeDocument, {}, options)).me?.player ?? null;
  }

  /** A page of the signed-in player's games, newest first. Null if the client is not signed in. */
  async myGames(page: api.MyGamesQueryVariables = {}, options?: CallOptions): Promise<Page<Game> | null> {
    const games = (await this.request(api.MyGamesDocument, page, options)).me?.games;
    return games ? { ...games, nodes: games.nodes.map(gameOf) } : null;
  }

  async player(id: string, options?: CallOptions): Promise<api.PlayerFragment | null> {
    return (await this.request(api.PlayerDocument, { id }, options)).player;
  }

  /** The dailies that a player has begun on a date or in a month. */
  async dailies(
    id: string,
    period: string,
    options: With<{ game: string }> = {},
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
    options: With<{ game: string }> = {},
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

  async game(gameId: string, options: With<{ atVersion: number }> = {}): Promise<Game | null> {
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

  async contest(
    gameId: string,
    options: With<{ atVersion: number }> = {},
  ): Promise<api.ContestQuery['contest']> {
    return (await this.request(api.ContestDocument, { gameId, atVersion: options.atVersion }, options))
      .contest;
  }

  async duel(gameId: string, options: With<{ atVersion: number }> = {}): Promise<api.DuelQuery['duel']> {
    return (await this.request(api.DuelDocument, { gameId, atVersion: options.atVersion }, options)).duel;
  }

  async pairs(gameId: string, options: With<{ atVersion: number }> = {}): Promise<api.PairsQuery['pairs']> {
    return (await this.request(api.PairsDocument, { gameId, atVersion: options.atVersion }, options)).pairs;
  }

  async hintHistory(
    gameId: string,
    options: With<{ seat: number }> = {},
  ): Promise<api.HintHistoryQuery['hintHistory']> {
    return (await this.request(api.HintHistoryDocument, { gameId, seat: options.seat }, options)).hintHistory;
  }

  async review(gameId: string, options: With<{ seat: number }> = {}): Promise<api.ReviewQuery['review']> {
    return (await this.request(api.ReviewDocument, { gameId, seat: options.seat }, options)).review;
  }

  async viewer(gameId: string, options: With<{ token: string }> = {}): Promise<api.ViewerQuery['viewer']> {
    return (await this.request(api.ViewerDocument, { gameId, token: options.token }, options)).viewer;
  }

  async audit(gameId: string, options: With<{ receipt: string }> = {}): Promise<api.AuditQuery['audit']> {
    return (await this.request(api.AuditDocument, { gameId, receipt: options.receipt }, options)).audit;
  }

  async ranking(gameId: string, options?: CallOptions): Promise<api.RankingQuery['ranking']> {
    return (await this.request(api.RankingDocument, { gameId }, options)).ranking;
  }

  async seatedPlayers(
    gameId: string,
    options?: CallOptions,
  ): Promise<api.SeatedPlayersQuery['seatedPlayers']> {
    return (await this.request(api.SeatedPlayersDocument, { gameId }, options)).seatedPlayers;
  }

  async erasure(id: string, options?: CallOptions): Promise<api.ErasureQuery['erasure']> {
    return (await this.request(api.ErasureDocument, { id }, options)).erasure;
  }

  async events(
    gameId: string,
    options: With<{ afterVersion: number }> = {},
  ): Promise<readonly StoredEvent[] | null> {
    const { afterVersion } = options;
    return (await this.request(api.EventsDocument, { gameId, afterVersion }, options)).events as
      StoredEvent[] | null;
  }

  /** A page of the listed games, newest first. */
  async games(page: api.GamesQueryVariables = {}, options?: CallOptions): Promise<Page<Game>> {
    const { games } = await this.request(api.GamesDocument, page, options);
    return { ...games, nodes: games.nodes.map(gameOf) };
  }

  async leaderboard(
    page: api.LeaderboardQueryVariables = {},
    options?: CallOptions,
  ): Promise<Page<api.LeaderboardEntryFragment>> {
    return (await this.request(api.LeaderboardDocument, page, options)).leaderboard;
  }

  /** Everyone's, or one name's. */
  async statistics(
    of: api.StatisticsQueryVariables = {},
    options?: CallOptions,
  ): Promise<api.StatisticsQuery['statistics']> {
    return (await this.request(api.StatisticsDocument, of, options)).statistics;
  }

  /** All that is stored about the signed-in player. Null if the client is not signed in. */
  async myData(options?: CallOptions): Promise<PlayerData | null> {
    return ((await this.request(api.MyDataDocument, {}, options)).me?.data ?? null) as PlayerData | null;
  }

  async serverTime(options?: CallOptions): Promise<string> {
    return (await this.request(api.ServerTimeDocument, {}, options)).serverTime;
  }
}
