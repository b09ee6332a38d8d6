import type { ReactElement, ReactNode } from 'react';

/** Takes no room until there is something to say, which is then read out. */
export function ErrorMessage({ message }: { readonly message: ReactNode }): ReactElement {
  return (
    <p role="alert" className="error">
      {message}
    </p>
  );
}
