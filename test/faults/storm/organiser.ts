import { randomUUID } from 'node:crypto';
import { oneTo } from '../../kit/client.js';
import { until } from '../../kit/until.js';
import { Chance } from './chance.js';
import type { Crowd } from './crowd.js';
import type { Ledger, TournamentAccount } from './ledger.js';
import { Player } from './player.js';

const FOLLOW = `subscription ($id: ID!) {
  tournamentUpdated(id: $id) { status rounds { status } standings { results { gameId points } } }
}`;

/** Runs one whole tournament, and closes each round while its entrants are beginning and playing it. */
export class Organiser {
  private readonly chance: Chance;
  private readonly game: string | null;
  private readonly self: Player;
  private readonly entrants: Player[];

  constructor(
    private readonly name,
    private readonly crowd: Crowd,
    private readonly ledger: Ledger,
  ) {
    this.chance = new Chance(name);
    this.game = this.chance.pick(['race', null]);
    this.self = new Player(`${name} organiser`, crowd, ledger);
    this.entrants = oneTo(3).map((each) => new Player(`${name} entrant ${each}`, crowd, ledger));
  }

  get watching() {
    return this.entrants.flatMap(({ watching }) => watching);
  }

  async play() {
    await Promise.all([this.self, ...this.entrants].map((player) => player.signIn()));
    const input = { name: 'Class', game: this.game, idempotencyKey: randomUUID() };
    const { joinCode, tournament } = await this.self.ask(
      ['createTournament'],
      input,
      'joinCode tournament { id }',
    );
    const account: TournamentAccount = { id: tournament.id, points: new Map(), shown: undefined };
    this.ledger.tournaments.push(account);
    const following = this.crowd.follow(
      new Chance(`${this.name} projector`),
      FOLLOW,
      () => ({ id: account.id }),
      (data) => (account.shown = data.tournamentUpdated),
    );
    await Promise.all(
      this.entrants.map((player, index) =>
        player.ask(['joinTournament'], { code: joinCode, name: `Pupil ${index}` }, 'entrant'),
      ),
    );
    for (const round of oneTo(1 + this.chance.below(2))) await this.round(account, round);
    await this.self.ask(['finishTournament', 'TournamentInput'], { tournamentId: account.id }, '__typename');
    await following;
  }

  private async round(account, round) {
    const input = { tournamentId: account.id, round };
    await this.self.ask(['openRound'], { ...input, seconds: 3600 }, '__typename');
    const play = async (player: Player) => {
      const played = await (this.game ? player.playRoundMatch(input) : player.playRound(input));
      if (played) account.points.set(played.gameId, played.points);
    };
    const [first, second, last] = this.entrants as [Player, Player, Player];
    const lateAndClose = () =>
      Promise.all([play(last), this.self.ask(['closeRound', 'RoundInput'], input, '__typename')]);
    await Promise.all([play(first).then(lateAndClose), play(second)]);
    await until(() => account.shown?.rounds[round - 1]?.status === 'SCORED');
  }
}
