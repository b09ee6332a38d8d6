import { expect, it } from '@jest/globals';
import * as z from 'zod';
import { dataFrom, fieldsOf } from '../../web/src/match/fields.js';

const fieldsFor = (schema) => fieldsOf('placeShip', z.toJSONSchema(schema, { io: 'input' }));

it('has a control for each property of a move', () => {
  const fields = fieldsFor(
    z.object({
      shipName: z.string().meta({ title: 'Name' }),
      row: z.int().min(1).max(6),
      side: z.union([z.literal('left'), z.literal(2)]).default(2),
      isLong: z.boolean(),
      cells: z.array(z.int()).optional(),
    }),
  );
  expect(fields).toMatchObject([
    { kind: 'text', label: 'Name' },
    { kind: 'number', hint: '1 to 6', isRequired: true },
    { kind: 'choice', choices: ['left', 2], initial: '1' },
    { kind: 'switch', label: 'Is long' },
    { kind: 'json', isRequired: false },
  ]);
  expect(dataFrom(fields, ['Bell', ' ４ ', '0', '', '[1]'])).toEqual({
    data: { shipName: 'Bell', row: 4, side: 'left', isLong: false, cells: [1] },
    issues: [],
  });
  expect(dataFrom(fields, ['', '', '', 'true', '[1']).issues.map(({ path }) => path)).toEqual([
    'row',
    'cells',
  ]);
});

it('has none for a move with no data, and one for any other', () => {
  expect([z.object({}), z.strictObject({})].map(fieldsFor)).toEqual([[], []]);
  expect(dataFrom(fieldsFor(z.string()), ['a']).data).toBe('a');
  for (const fields of [fieldsFor(z.record(z.string(), z.int())), fieldsOf('placeShip', null)])
    expect(fields).toMatchObject([{ key: null, kind: 'json', label: 'Place ship' }]);
});

it.each([
  ['−1,5', -1.5],
  ['+7', 7],
  ['1,000', undefined],
  ['0x10', undefined],
])('reads the number %s as %s', (typed, number) => {
  expect(dataFrom(fieldsFor(z.number()), [typed]).data).toBe(number);
});
