import { quote } from '../../games/domain/audit/finding.js';
import { refuse, Refusal } from '../../refusal.js';
import { checkDefinition } from './check-definition.js';
import type { RulesFailure } from './rules-failure.js';
import { Rules } from './rules.js';
import type { Match } from './state.js';

interface DefinitionsOptions {
  /** What to call each in an error, such as its file. */
  readonly sources?: readonly string[];
  /** Is told when `view`, `tell` or `forfeit` fails, and its fallback is used. */
  readonly onFailure?: (failure: RulesFailure) => void;
}

/** The games that a server or a verifier has been given, in all their versions. Throws if one is wrong. */
export class Definitions {
  /** By name, with the highest version first. */
  readonly all: readonly Rules[];

  constructor(given: readonly unknown[] = [], { sources, onFailure }: DefinitionsOptions = {}) {
    if (!Array.isArray(given)) throw new TypeError('`games` must be a list of definitions.');
    const seen = new Map<string, string>();
    this.all = given
      .flatMap((each: unknown, index) => {
        if (given.indexOf(each) < index) return [];
        const source = sources?.[index] ?? `games[${index}]`;
        const definition = checkDefinition(each, source);
        const edition = editionOf({ game: definition.name, rulesVersion: definition.version });
        const twin = seen.get(edition);
        if (twin)
          throw new Error(`${twin} and ${source} are both ${edition}. Give one another name or version.`);
        seen.set(edition, source);
        return new Rules(definition, onFailure ?? (() => undefined));
      })
      .sort(({ definition: a }, { definition: b }) => a.name.localeCompare(b.name) || b.version - a.version);
  }

  /** The highest version of each. */
  get latest(): Rules[] {
    return this.all.filter(
      ({ definition }, index) => definition.name !== this.all[index - 1]?.definition.name,
    );
  }

  /** For a new match. */
  named(typed: string): Rules | Refusal {
    const name = typed.trim().toLowerCase();
    const rules = this.all.find(({ definition }) => definition.name === name);
    if (rules) return rules;
    const names = this.latest.map(({ definition }) => definition.name).join(', ');
    const advice = names ? `It has: ${names}.` : 'Start it with --game and a definition.';
    return refuse('UNKNOWN_GAME', `This server has no game ${quote(typed)}. ${advice}`);
  }

  /** The game and version of a new match, if so many may play it. */
  newest(typed: string, seats?: number): Pick<Match, 'game' | 'rulesVersion'> | Refusal {
    const rules = this.named(typed);
    if (rules instanceof Refusal) return rules;
    const {
      name,
      version,
      seats: { min },
    } = rules.definition;
    return min > (seats ?? min)
      ? refuse('INVALID_ARGUMENT', `${name} needs ${min} players, so it has no daily and no tournaments.`)
      : { game: name, rulesVersion: version };
  }

  of({ game, rulesVersion }: Pick<Match, 'game' | 'rulesVersion'>): Rules | undefined {
    return this.all.find(({ definition: { name, version } }) => name === game && version === rulesVersion);
  }
}

/** As in "dice, version 2". */
export function editionOf({ game, rulesVersion }: Pick<Match, 'game' | 'rulesVersion'>): string {
  return `${game}, version ${rulesVersion}`;
}
