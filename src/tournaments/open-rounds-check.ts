import { Injectable } from '@nestjs/common';
import { IsNull, Not, Raw, type Repository } from 'typeorm';
import { SetupError } from '../database/errors.js';
import { InjectRepository } from '../database/repositories.js';
import { editionOf } from '../matches/domain/definitions.js';
import { ServedGames } from '../matches/served-games.js';
import { OutlineRow } from './projections/outlines.projection.js';

/** Keeps a server from starting with a game, but without the version that an open round is played by. */
@Injectable()
export class OpenRoundsCheck {
  constructor(
    @InjectRepository(OutlineRow) private readonly outlines: Repository<OutlineRow>,
    private readonly served: ServedGames,
  ) {}

  async run(): Promise<void> {
    const { definitions } = this.served;
    for (const { definition } of definitions.latest) {
      const { name: game } = definition;
      const ofGame = Raw((outline) => `${outline} ->> 'game' = :game`, { game });
      for (const { id, outline } of await this.outlines.findBy({
        openRound: Not(IsNull()),
        outline: ofGame,
      })) {
        const edition = { game, rulesVersion: outline.rounds.at(-1)?.rulesVersion ?? 0 };
        if (!definitions.of(edition))
          throw new SetupError(
            `The open round of tournament ${id} needs ${editionOf(edition)}. Serve that version too, with another --game.`,
          );
      }
    }
  }
}
