import type { ReactElement } from 'react';

/** Takes no room until there is something to say, which is then read out. */
export function Trouble({ message }: { readonly message: string | null | undefined }): ReactElement {
  return (
    <p role="alert" className="error">
      {message}
    </p>
  );
}
