import type { ReactElement } from 'react';

const PATHS = {
  check: 'm5 12.5 4.5 4.5L19 7.5',
  cross: 'm6.5 6.5 11 11m0-11-11 11',
  dash: 'M7 12h10',
  erase: 'M9 5h11v14H9l-6-7zm2.5 4.5 5 5m0-5-5 5',
  first: 'M6 6v12M18 6l-7 6 7 6',
  previous: 'm15 6-7 6 7 6',
  next: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  file: 'M6 3h8l4 4v14H6zm6 7v7m-3-3 3 3 3-3',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
