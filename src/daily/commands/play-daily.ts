import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { contestDecider, type ContestCommand, type ContestGame } from '../../contest/domain/decider.js';
import { HOST_SEAT } from '../../games/domain/seating.js';
import { GameCreator } from '../../games/commands/game-creator.js';
import { unknownKey } from '../../players/domain/key.js';
import { GetPlayer } from '../../players/queries/get-player.js';
import { accepted } from '../../refusal.js';
import { refuseClosed } from '../domain/calendar.js';
import { dailyIdOf, dailyMetadata } from '../domain/daily.js';

export class PlayDaily extends Command<ContestGame> {
  constructor(
    readonly playerId: string,
    readonly date: string,
  ) {
    super();
  }
}

@CommandHandler(PlayDaily)
export class PlayDailyHandler implements ICommandHandler<PlayDaily> {
  constructor(
    private readonly creator: GameCreator,
    private readonly queries: QueryBus,
  ) {}

  async execute({ playerId, date }: PlayDaily): Promise<ContestGame> {
    const player = await this.queries.execute(new GetPlayer(playerId));
    if (!player) throw unknownKey();
    const ifErased = `Your daily for ${date} has been erased, and cannot be played again.`;

    return this.creator.createOnce(contestDecider, dailyIdOf(playerId, date), ifErased, (unit) => {
      accepted(refuseClosed(date, unit.now));
      unit.seal({ metadata: dailyMetadata(playerId, date) });
      const options = { names: [player.name], listed: true };
      accepted(
        unit.execute(
          contestDecider,
          this.creator.asSent<ContestCommand>({ type: 'RegisterPlayers', options }),
        ),
      );
      return unit.execute(contestDecider, { type: 'StartTurn', seat: null, by: HOST_SEAT });
    });
  }
}
