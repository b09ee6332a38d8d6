import { Command, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { unknownKey } from '../../players/domain/key.js';
import { GetPlayer } from '../../players/queries/get-player.js';
import { accepted } from '../../refusal.js';
import type { JoinTournamentInput } from '../../schema.generated.js';
import { joinWith, playingEntrant } from '../domain/access.js';
import { readCode } from '../domain/code.js';
import { unknownCode } from '../domain/refusals.js';
import type { TournamentStream } from '../domain/state.js';
import { MemberRow } from '../projections/members.projection.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';

export interface Joined {
  readonly tournament: TournamentStream;
  readonly entrant: number;
}

export class JoinTournament extends Command<Joined> {
  constructor(
    readonly input: JoinTournamentInput,
    readonly sender: Sender<string>,
  ) {
    super();
  }
}

@CommandHandler(JoinTournament)
export class JoinTournamentHandler implements ICommandHandler<JoinTournament> {
  constructor(
    @InjectRepository(MemberRow) private readonly members: Repository<MemberRow>,
    private readonly runner: TournamentCommandRunner,
    private readonly queries: QueryBus,
  ) {}

  async execute({ input, sender: { playerId, correlation } }: JoinTournament): Promise<Joined> {
    const code = readCode(input.code);
    const tournamentId = code && (await this.members.findOneBy({ code }))?.tournamentId;
    if (!code || !tournamentId) throw unknownCode();
    const name = input.name ?? (await this.queries.execute(new GetPlayer(playerId, playerId)))?.name;
    if (name === undefined) throw unknownKey();

    const tournament = await this.runner.execute(
      tournamentId,
      correlation,
      (state) => joinWith(state, playerId, code, name),
      { playerId },
    );
    return { tournament, entrant: accepted(playingEntrant(tournament.state, playerId)).number };
  }
}
