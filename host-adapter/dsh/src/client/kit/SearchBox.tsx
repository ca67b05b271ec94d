import { SearchIcon } from '../harness.ts';

interface Props {
  label: string;
  value: string;
  /** How many things match. */
  count: string | undefined;
  onChange(value: string): void;
}

export function SearchBox({ label, value, count, onChange }: Props) {
  return (
    <label className="tc-search">
      <SearchIcon size={15} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <output>{count}</output>
    </label>
  );
}
