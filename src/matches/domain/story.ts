import canonicalize from 'canonicalize';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { counted } from '../../games/domain/words.js';
import { asMatchEvent, type MatchEnded } from './events.js';
import type { Rules } from './rules.js';
import type { Match, Step } from './state.js';

/** The last lines of a match's story, oldest first. */
export function storyOf(rules: Rules | undefined, match: Match, last: number): string[] {
  const lines: string[] = [];
  for (let step: Step | null = match.latest; step && lines.length < last; step = step.previous)
    lines.push(...tell(rules, match, step.event));
  return lines.reverse();
}

/** An event in one line, or in none. */
export function tell(rules: Rules | undefined, { playerNames }: Match, event: DomainEvent): string[] {
  const nameOf = (seat: number): string => playerNames[seat - 1] ?? `Seat ${seat}`;
  const known = asMatchEvent(event);
  if (!known) {
    const line = rules?.tell(event, playerNames) ?? withData(event.type, event.data);
    return line === '' ? [] : [line];
  }
  const { type, data } = known;
  switch (type) {
    case 'MatchCreated':
      return [`${data.playerName} opens a match of ${rules?.definition.title ?? data.game}.`];
    case 'SeatTaken':
      return [`${data.playerName} takes seat ${data.seat}.`];
    case 'MatchStarted':
      return ['The match starts.'];
    case 'MoveMade':
      // The game's own words for what follows say it better.
      if (data.followedBy > 0 && rules?.definition.tell) return [];
      return [
        `${nameOf(data.seat)}: ${data.commitment ? `${data.move}, in secret` : withData(data.move, data.data)}`,
      ];
    case 'MatchEnded': {
      const scores = data.points.map((points, index) => `${nameOf(index + 1)}: ${counted(points, 'point')}`);
      return [`${endingOf(data, nameOf)}. ${scores.join('; ')}.`];
    }
  }
}

function endingOf({ ending, seat }: MatchEnded, nameOf: (seat: number) => string): string {
  if (ending === 'RESIGNED') return seat === null ? 'The round has closed' : `${nameOf(seat)} resigns`;
  return ending === 'TIMED_OUT'
    ? 'Time is up'
    : `The match is ${ending === 'ABANDONED' ? 'abandoned' : 'over'}`;
}

function withData(name: string, data: unknown): string {
  const json = canonicalize(data) ?? '';
  return json === '{}' ? name : `${name} ${json}`;
}
