import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { pageOf, pageSize, readCursor, type Page } from '../../api/page.js';
import { STREAM_ID } from '../../event-sourcing/domain/stream-id.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { accepted } from '../../refusal.js';
import type { DailyStanding, QueryDailyStandingsArgs } from '../../schema.generated.js';
import { readTableKey } from '../domain/table.js';
import { DailyStandingsReader, standingViews, type StandingPlace } from '../projections/standings-reader.js';
import { DailyStandingsProjection } from '../projections/standings.projection.js';

export class GetDailyStandings extends Query<Page<DailyStanding>> {
  constructor(readonly args: QueryDailyStandingsArgs) {
    super();
  }
}

@QueryHandler(GetDailyStandings)
export class GetDailyStandingsHandler implements IQueryHandler<GetDailyStandings> {
  constructor(
    private readonly standings: DailyStandingsReader,
    private readonly subscribers: Subscribers,
  ) {}

  async execute({ args }: GetDailyStandings): Promise<Page<DailyStanding>> {
    const [period, limit] = [accepted(readTableKey(args.period, args.game)), pageSize(args.first) + 1];
    const after = args.after ? placeAt(args.after) : null;
    await this.subscribers.waitFor(DailyStandingsProjection);

    const page = pageOf(await this.standings.page(period, after, limit), args, ({ sortKey, playerId }) => [
      sortKey,
      playerId,
    ]);
    const edges = page.edges.flatMap(({ cursor, node }) =>
      standingViews([node]).map((view) => ({ cursor, node: view })),
    );
    return { edges, nodes: edges.map(({ node }) => node), pageInfo: page.pageInfo };
  }
}

function placeAt(cursor: string): StandingPlace {
  const [sortKey = '', playerId = ''] = readCursor(cursor, ['([1-4]?\\d{1,18})', STREAM_ID]);
  return { sortKey, playerId };
}
