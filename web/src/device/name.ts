import { device, type Stored } from './storage.js';

const COWS = [
  'Bluebell',
  'Buttercup',
  'Clover',
  'Daisy',
  'Hazel',
  'Juniper',
  'Maple',
  'Nutmeg',
  'Poppy',
  'Sorrel',
];

/** The name that the person last typed here. */
export const typedName: Stored<string> = device.item('name', '');

/** Stands in for a name that is left blank, so that a game is one click away. It stays the same on a device. */
export const STAND_IN: string = standIn();

export function orStandIn(typed: string): string {
  return typed.trim() || STAND_IN;
}

function standIn(): string {
  const kept = device.item('stand-in', '');
  const draw = (count: number): number => Math.floor(Math.random() * count);
  if (!kept.read()) kept.write(`${COWS[draw(COWS.length)] ?? ''} ${10 + draw(90)}`);
  return kept.read();
}
