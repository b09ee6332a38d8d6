/** What the clients of one game were told. */
export interface Account {
  readonly gameId: string;
  /** The events that its acknowledged commands stand for, by seat and in order. */
  readonly moves: Map<number, string[]>;
  /** The head of the log, as each acknowledgement gave it. */
  readonly receipts: { version: number; headHash: string }[];
  /** Every event that each subscriber was sent, with nothing skipped or sorted. */
  readonly seen: { version: number; hash: string }[][];
}

/** All that the clients know, to be held against the log afterwards. */
export class Ledger {
  readonly accounts: Account[] = [];
  readonly breaches: { promise: string; detail: string }[] = [];
  readonly count = { commands: 0, retries: 0, resumptions: 0 };

  open(gameId) {
    const account: Account = { gameId, moves: new Map(), receipts: [], seen: [] };
    this.accounts.push(account);
    return account;
  }

  breach(promise, detail) {
    this.breaches.push({ promise, detail });
  }

  /** Holds one game's account against its stored events. */
  settle({ gameId, moves, receipts, seen }: Account, events) {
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
}

/** The command that an event stands for, if a player's command made it. */
function moveIn({ type, data }) {
  if (type === 'TurnStarted') return ['start'];
  if (type === 'GuessSubmitted' || type === 'PlayerGuessed') return [data.guess];
  if (type === 'PlayerAnswered') return [`+${data.hint.correct} -${data.hint.misplaced}`];
  return type === 'CellRevealed' ? [`${data.row} ${data.column}`] : [];
}
