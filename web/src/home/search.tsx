import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';

/** A value that lives in the address, so that it can be linked to and survives a reload. */
export function useParameter(name: string): [string, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  const set = (value: string): void => {
    const next = new URLSearchParams(parameters);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  };
  return [parameters.get(name)?.trim() ?? '', set];
}

interface SearchProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly onSearch: (typed: string) => void;
}

export function Search({ label, placeholder, value, onSearch }: SearchProps): ReactElement {
  const [edit, setEdit] = useState<string | null>(null);
  const search = (typed: string): void => {
    setEdit(null);
    onSearch(typed.trim());
  };
  return (
    <form
      className="inline search"
      onSubmit={(event) => {
        event.preventDefault();
        search(edit ?? value);
      }}
    >
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder ?? label}
        value={edit ?? value}
        onChange={({ target }) => (target.value ? setEdit(target.value) : search(''))}
      />
      <button className="button">Show</button>
    </form>
  );
}
