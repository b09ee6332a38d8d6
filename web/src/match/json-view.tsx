import type { ReactElement } from 'react';
import { isObject } from '../../../src/games/domain/audit/finding.js';
import { inWords } from './fields.js';

/** Any state or view, as labelled text and lists. */
export function JsonView({ value }: { readonly value: unknown }): ReactElement {
  if (!isObject(value) || Object.keys(value).length === 0) return <bdi>{textOf(value)}</bdi>;
  if (Array.isArray(value)) {
    const List = value.some(isObject) ? 'ol' : 'ul';
    return (
      <List className="values">
        {value.map((item: unknown, index) => (
          <li key={index}>
            <JsonView value={item} />
          </li>
        ))}
      </List>
    );
  }
  return (
    <dl className="values">
      {Object.entries(value).map(([key, item]) => (
        <div key={key}>
          <dt>{inWords(key)}</dt>
          <dd>
            <JsonView value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null || value === '' || (isObject(value) && Object.keys(value).length === 0)) return '–';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
