/** What the clients of one game were told. */
export interface Account {
  readonly gameId: string;
  /** The events that its acknowledged commands stand for, by seat and in order. */
  readonly moves: Map<number, string[]>;
  /** The head of the log, as each acknowledgement gave it. */
  readonly receipts: { version: number; headHash: string }[];
  /** The names that were seated, by acknowledged commands. */
  readonly names: string[];
  /** Every event that each subscriber was sent, with nothing skipped or sorted. */
  readonly seen: { version: number; hash: string }[][];
}

export interface TournamentAccount {
  readonly id: string;
  /** By the game of each acknowledged `playRound`, what its entrant was told that they scored. */
  readonly points: Map<string, number>;
  /** The last that its subscriber was sent. */
  shown;
}

interface FeedEntry {
  readonly cursor: string;
  readonly position: number;
  readonly streamId: string;
  readonly version: number;
  readonly type: string;
  readonly hash: string;
}

/** All that the clients know, to be held against the log afterwards. */
export class Ledger {
  readonly accounts: Account[] = [];
  /** Every entry that each reader of the feed was given, with nothing skipped or sorted. */
  readonly feeds: FeedEntry[][] = [];
  /** The hashes of two events, of which the first was acknowledged before the second's command was sent. */
  readonly precedences: [string, string][] = [];
  lastAcknowledged: string | undefined;
  readonly tournaments: TournamentAccount[] = [];
  /** The streams of players and of hidings. Each has one event. */
  readonly otherStreams = new Set<string>();
  /** The games and players whose hiding was acknowledged, and those players' games. */
  readonly hidden = new Set<string>();
  /** The games that are gone from the site, and are in an archive. */
  readonly pruned = new Set<string>();
  /** When each play began that is not over, or still has a subscriber. */
  readonly playingSince = new Map<object, number>();
  /** What each player's daily scored. */
  readonly points = new Map<string, number>();
  readonly breaches: { promise: string; detail: string }[] = [];
  readonly count = { commands: 0, matches: 0, retries: 0, resumptions: 0, hidings: 0 };

  open(gameId, names) {
    const account: Account = { gameId, names: [...names], moves: new Map(), receipts: [], seen: [] };
    this.accounts.push(account);
    return account;
  }

  breach(promise, detail) {
    this.breaches.push({ promise, detail });
  }

  /** Holds one game's account against its stored events. */
  settle({ gameId, names, moves, receipts, seen }: Account, events) {
    const seated = events.flatMap(
      ({ data }) => data.players?.map(({ name }) => name) ?? data.name ?? data.playerName ?? [],
    );
    if (seated.toSorted().join() !== names.toSorted().join())
      this.breach(seated.length > names.length ? 'doubled' : 'lost', `${gameId}: seated ${seated.join()}.`);
    for (const { version, headHash } of receipts) {
      if (events[version - 1]?.hash !== headHash)
        this.breach('lost', `${gameId}: acknowledged version ${version} is gone.`);
    }
    for (const [seat, acknowledged] of moves) {
      const stored = events.filter(({ data }) => (data.seat ?? 1) === seat).flatMap(moveIn);
      if (stored.join() === acknowledged.join()) continue;
      const detail = `${gameId}, seat ${seat}: acknowledged ${acknowledged.join()}; stored ${stored.join()}.`;
      this.breach(stored.length > acknowledged.length ? 'doubled' : 'lost', detail);
    }
    const log = JSON.stringify(events.map(({ version, hash }) => ({ version, hash })));
    for (const sent of seen.filter((each) => JSON.stringify(each) !== log)) {
      this.breach(
        'missed',
        `${gameId}: of ${events.length} versions, a subscriber saw ${sent.map(({ version }) => version).join()}.`,
      );
    }
  }

  /** Holds the daily's table against what the players were told. */
  settleStandings(rows) {
    for (const id of this.hidden) this.points.delete(id);
    const wrong = rows.find(
      ({ player, points, played }) => played !== 1 || points !== this.points.get(player.id),
    );
    if (wrong || rows.length !== this.points.size)
      this.breach(
        'standings',
        `${rows.length} rows for ${this.points.size} players; wrong: ${JSON.stringify(wrong)}`,
      );
  }

  /** Holds a tournament's last live standings, and those that its transcript gives, against what its entrants were told. */
  settleTournament({ id, points, shown }: TournamentAccount, verified) {
    const told = Array.from(points, (each) => each.join(' '))
      .sort()
      .join();
    for (const standings of [shown?.standings, verified?.standings]) {
      const scored = standings?.flatMap(({ results }) =>
        results.map((each) => `${each.gameId} ${each.points}`),
      );
      if (scored?.sort().join() !== told)
        this.breach('standings', `${id}: acknowledged ${told}; scored ${scored}.`);
    }
  }

  /** Holds the list of games against what was hidden and pruned. */
  settleList(gameIds) {
    const wrong = gameIds.filter((id) => this.hidden.has(id) || this.pruned.has(id));
    if (wrong.length > 0) this.breach('listed', `These are hidden or pruned: ${wrong.slice(0, 10).join()}`);
  }

  /** Holds what the feed's readers were given against all the events. Only a pruned game's may be missing. */
  settleFeeds(events) {
    const { otherStreams, pruned } = this;
    const stored = new Set(events.map(({ gameId, version, hash }) => `${gameId} ${version} ${hash}`));
    const more = otherStreams.size + pruned.size;
    const owed = events.filter(({ gameId }) => !pruned.has(gameId)).length + more;
    const [first = []] = this.feeds;
    const cursors = new Map(first.map(({ position, cursor }) => [position, cursor]));
    for (const read of this.feeds) {
      const versions = new Map();
      const wrong = read.find(({ cursor, position, streamId, version, type, hash }, index) => {
        const last = versions.get(streamId) ?? 0;
        const isErasure = type === 'StreamErased';
        versions.set(streamId, isErasure ? Infinity : version);
        const isNext = isErasure ? pruned.has(streamId) && version >= last : version === last + 1;
        const isStored = otherStreams.has(streamId) || stored.has(`${streamId} ${version} ${hash}`);
        const isPlaced =
          position > (read[index - 1]?.position ?? 0) && cursor === (cursors.get(position) ?? cursor);
        return !isNext || !isStored || !isPlaced;
      });
      if (wrong) this.breach('feed', `A reader was given this out of turn: ${JSON.stringify(wrong)}`);
      const { length } = read.filter(
        ({ streamId, type }) => type === 'StreamErased' || !pruned.has(streamId),
      );
      if (length !== owed) this.breach('feed', `A reader has ${length} of ${owed} entries.`);
      if (read.at(-1)?.position !== stored.size + more) this.breach('feed', 'The positions have a gap.');
    }
    const positions = new Map(
      first.filter(({ type }) => type !== 'StreamErased').map(({ hash, position }) => [hash, position]),
    );
    const swapped = this.precedences.find((pair) => {
      const [earlier = NaN, later = NaN] = pair.map((hash) => positions.get(hash));
      return earlier > later;
    });
    if (swapped) this.breach('feed', `These are in the wrong order: ${swapped.join()}`);
  }
}

/** The command that an event stands for, if a player's command made it. */
function moveIn({ type, data }) {
  if (type === 'TurnStarted' || type === 'MatchStarted') return ['start'];
  if (type === 'MoveMade') return [data.data?.note ?? data.move];
  if (type === 'GuessSubmitted' || type === 'PlayerGuessed') return [data.guess];
  if (type === 'PlayerAnswered') return [`+${data.hint.correct} -${data.hint.misplaced}`];
  return type === 'CellRevealed' ? [`${data.row} ${data.column}`] : [];
}
