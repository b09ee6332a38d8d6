import { Module } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { EventSourcingModule } from '../event-sourcing/event-sourcing.module.js';
import { CreateTournamentHandler } from './commands/create-tournament.js';
import { DeleteTournamentHandler } from './commands/delete-tournament.js';
import { EraseOrphansHandler } from './commands/erase-orphans.js';
import { JoinTournamentHandler } from './commands/join-tournament.js';
import { OrganiseHandler } from './commands/organise.js';
import { PlayRoundHandler } from './commands/play-round.js';
import { ScoreRoundHandler } from './commands/score-round.js';
import { rerun } from './domain/audit/rerun.js';
import { NAME_RULES, tournamentDecider } from './domain/decider.js';
import type { TournamentStream } from './domain/state.js';
import { MyTournamentsResolver } from './my-tournaments.resolver.js';
import { OpenRoundsCheck } from './open-rounds-check.js';
import { OrganiserResolver } from './organiser.resolver.js';
import { MembersProjection, MemberRow } from './projections/members.projection.js';
import { OutlinesProjection, OutlineRow } from './projections/outlines.projection.js';
import { RoundGamesProjection, RoundGameRow } from './projections/round-games.projection.js';
import { GetTournamentTranscriptHandler } from './queries/get-tournament-transcript.js';
import { GetTournamentHandler } from './queries/get-tournament.js';
import { ListPlayerTournamentsHandler } from './queries/list-player-tournaments.js';
import { RoundGames } from './round-games.js';
import { RoundMatchResolver } from './round-match.resolver.js';
import { RoundScoring } from './round-scoring.js';
import { TournamentCommandRunner } from './tournament-command-runner.js';
import { TournamentDeletion } from './tournament-deletion.js';
import { TournamentRepository } from './tournament-repository.js';
import { TournamentSubscriptions } from './tournament-subscriptions.js';
import { TournamentsResolver } from './tournaments.resolver.js';

/** Private competitions in rounds, whose games are ordinary contests or matches. */
@Module({
  imports: [
    DatabaseModule.forFeature([MemberRow, OutlineRow, RoundGameRow]),
    EventSourcingModule.forFeature({
      decider: tournamentDecider,
      context: () => NAME_RULES,
      faultIn: (events) => rerun(events).findings[0],
      parts: ({ state }: TournamentStream) =>
        state.rounds.flatMap(({ results }) =>
          results.map(({ gameId, headHash }) => ({ streamId: gameId, headHash })),
        ),
    }),
  ],
  providers: [
    CreateTournamentHandler,
    JoinTournamentHandler,
    PlayRoundHandler,
    OrganiseHandler,
    ScoreRoundHandler,
    DeleteTournamentHandler,
    EraseOrphansHandler,
    TournamentCommandRunner,
    RoundGames,
    OpenRoundsCheck,
    RoundScoring,
    TournamentDeletion,
    OutlinesProjection,
    MembersProjection,
    RoundGamesProjection,
    TournamentRepository,
    GetTournamentHandler,
    GetTournamentTranscriptHandler,
    ListPlayerTournamentsHandler,
    TournamentSubscriptions,
    TournamentsResolver,
    RoundMatchResolver,
    OrganiserResolver,
    MyTournamentsResolver,
  ],
  exports: [TournamentRepository],
})
export class TournamentsModule {}
