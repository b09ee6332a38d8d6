import { Fragment, type ReactElement } from 'react';

/** A player's name. It is never translated, and one written from right to left does not move its neighbours. */
export function Name({ name }: { readonly name: string | undefined }): ReactElement {
  return <bdi translate="no">{name}</bdi>;
}

export function Names({ names }: { readonly names: readonly string[] }): ReactElement {
  return (
    <>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && (index === names.length - 1 ? ' and ' : ', ')}
          <Name name={name} />
        </Fragment>
      ))}
    </>
  );
}
