import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider } from '../../contest/domain/decider.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import type { GameDecider } from '../../games/domain/game-decider.js';
import type { Game } from '../../games/domain/game.js';
import { ServedGames } from '../../matches/served-games.js';
import { unknownKey } from '../../players/domain/key.js';
import { GetPlayer } from '../../players/queries/get-player.js';
import { accepted } from '../../refusal.js';
import { refuseClosed } from '../domain/calendar.js';
import { dailyIdOf, dailyMetadata } from '../domain/daily.js';
import { readGame } from '../domain/table.js';

export class PlayDaily extends Command<Game> {
  constructor(
    readonly sender: Sender<string>,
    readonly date: string,
    /** Left out for the contest. */
    readonly game?: string,
  ) {
    super();
  }
}

@CommandHandler(PlayDaily)
export class PlayDailyHandler implements ICommandHandler<PlayDaily> {
  constructor(
    private readonly creator: GameCreator,
    private readonly queries: QueryBus,
    private readonly served: ServedGames,
  ) {}

  async execute({ sender: { playerId, correlation }, date, game: typed }: PlayDaily): Promise<Game> {
    const player = await this.queries.execute(new GetPlayer(playerId, playerId));
    if (!player) throw unknownKey();
    const ifErased = `Your daily for ${date} has been erased, and cannot be played again.`;

    const game = accepted(readGame(typed));
    const decider: GameDecider = game === undefined ? contestDecider : this.served.decider;
    return this.creator.createOnce(
      decider,
      dailyIdOf(playerId, date, game),
      correlation,
      ifErased,
      (unit) => {
        const edition = game === undefined ? {} : accepted(this.served.definitions.newest(game, 1));
        accepted(refuseClosed(date, unit.now));
        unit.seal({ metadata: dailyMetadata(playerId, date) });
        return this.creator.arrange(unit, decider, {
          name: player.name,
          listed: true,
          turnSeconds: null,
          ...edition,
        });
      },
    );
  }
}
