import { Fragment, type ReactElement } from 'react';

/** Each in its own `bdi`, so that a name written from right to left does not move its neighbours. */
export function Names({ names }: { readonly names: readonly string[] }): ReactElement {
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && (index === names.length - 1 ? ' and ' : ', ')}
          <bdi>{name}</bdi>
        </Fragment>
      ))}
    </>
  );
}
