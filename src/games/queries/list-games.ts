import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository, SelectQueryBuilder } from 'typeorm';
import type { Page } from '../../api/page.js';
import { InjectRepository } from '../../database/repositories.js';
import { isShown } from '../../event-sourcing/hidden-streams.js';
import { Refusal } from '../../refusal.js';
import type { QueryGamesArgs } from '../../schema.generated.js';
import type { Game } from '../domain/game.js';
import { readLeagueId } from '../domain/league.js';
import { readName } from '../domain/name.js';
import { pageOfGames } from '../game-pages.js';
import { GameRepository } from '../game-repository.js';
import { GameRow } from '../projections/game-list.projection.js';
import { GamePlayerRow, nameKey } from '../projections/game-players.projection.js';

export class ListGames extends Query<Page<Game>> {
  constructor(readonly args: QueryGamesArgs) {
    super();
  }
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    @InjectRepository(GameRow) private readonly list: Repository<GameRow>,
    @InjectRepository(GamePlayerRow) private readonly players: Repository<GamePlayerRow>,
    private readonly games: GameRepository,
  ) {}

  execute({ args }: ListGames): Promise<Page<Game>> {
    const { kind, game, status, league, playerName, createdAfter, createdBefore } = args.filter ?? {};
    const search =
      typeof playerName === 'string' ? this.ofName(playerName) : this.list.createQueryBuilder('listed');
    search.andWhere(isShown('listed.game_id'));
    if (kind) search.andWhere('kind = :kind', { kind });
    // Postgres refuses U+0000, and no game's name has a ?.
    if (typeof game === 'string')
      search.andWhere('game = :game', { game: game.trim().toLowerCase().replaceAll('\0', '?') });
    if (status) search.andWhere('status = :status', { status });
    if (typeof league === 'string') search.andWhere('league = :league', { league: readLeagueId(league) });
    if (createdAfter) search.andWhere('listed.createdAt > :createdAfter', { createdAfter });
    if (createdBefore) search.andWhere('listed.createdAt < :createdBefore', { createdBefore });
    return pageOfGames<GameRow | GamePlayerRow>(this.games, args, search);
  }

  private ofName(typed: string): SelectQueryBuilder<GamePlayerRow> {
    const name = readName(typed);
    const search = this.players
      .createQueryBuilder('listed')
      .innerJoin('games', 'games', 'games.game_id = listed.gameId');
    // No game has a player whose name would have been refused.
    return search.where(name instanceof Refusal ? 'false' : { nameKey: nameKey(name) });
  }
}
