import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { unknownKey } from '../players/domain/key.js';
import { refuse, type Refusal } from '../refusal.js';
import { GAMES_AT_ONCE, type PlayerData } from './domain/player-data.js';
import { PlayerExport, type PlayedGames } from './player-export.js';

const MOST_GAMES = 1000;
const MOST_MEGABYTES = 20;

export class GetPlayerData extends Query<PlayerData> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerData)
export class GetPlayerDataHandler implements IQueryHandler<GetPlayerData> {
  constructor(private readonly steps: PlayerExport) {}

  async execute({ playerId }: GetPlayerData): Promise<PlayerData> {
    const outline = await this.steps.outline(playerId);
    if (!outline) throw unknownKey();
    const { seats, ...start } = outline;
    if (seats.length > MOST_GAMES) throw tooMuch(`${MOST_GAMES.toLocaleString('en')} games`, playerId);

    const parts: PlayedGames[] = [];
    for (let [from, size] = [0, 0]; from < seats.length; from += GAMES_AT_ONCE) {
      const part = await this.steps.games(seats.slice(from, from + GAMES_AT_ONCE));
      size += JSON.stringify(part).length;
      if (size > MOST_MEGABYTES * 1e6) throw tooMuch(`${MOST_MEGABYTES} MB of games`, playerId);
      parts.push(part);
    }
    return {
      ...start,
      games: parts.flatMap(({ games }) => games),
      dailies: parts.flatMap(({ dailies }) => dailies),
    };
  }
}

function tooMuch(what: string, playerId: string): Refusal {
  return refuse(
    'LIMIT_EXCEEDED',
    `You have over ${what}, which is more than one request gives. Ask whoever runs this site for: cowbell export --player ${playerId}`,
  );
}
