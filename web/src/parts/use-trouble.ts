import { useEffect, useState } from 'react';

/** Why something was refused. It goes as soon as anything is typed, since it may then no longer be true. */
export function useTrouble(): [string | null, (message: string | null) => void] {
  const [message, setMessage] = useState<string | null>(null);
  useEffect(() => {
    const clear = (): void => setMessage(null);
    addEventListener('input', clear);
    return () => removeEventListener('input', clear);
  }, []);
  return [message, setMessage];
}
