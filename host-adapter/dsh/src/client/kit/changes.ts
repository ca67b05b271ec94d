/** A value that differs between two versions of a document. */
export interface Change {
  /** Keys as the file spells them. An item of a list goes by its `name`, and is known by its `key` if it has one. */
  path: string[];
  before: unknown;
  after: unknown;
  /** Whether these are the names of a list's items, in their two orders. */
  isOrder?: boolean;
}

/** They say which item this is, and nothing about it. */
const IDENTITY = ['key', 'id'];

type Mapping = Record<string, unknown>;

/** A blank is the same as an absent value. An empty list is not: `tools: []` means no tools. */
const plain = (value: unknown) => (value === '' || value === null ? undefined : value);

function entriesOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value)) return new Map(Object.entries(value));
  const named = value.length > 0 && value.every((item) => typeof item === 'object');
  return named ? new Map(value.map((item: Mapping) => [String(item.key ?? item.name), item])) : undefined;
}

export function changes(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (JSON.stringify(plain(before)) === JSON.stringify(plain(after))) return [];
  const [old, now] = [entriesOf(before), entriesOf(after)];
  if (!old || !now) return [{ path, before: plain(before), after: plain(after) }];
  const isList = Array.isArray(after);
  const label = (key: string) => (isList ? String(((now.get(key) ?? old.get(key)) as Mapping).name) : key);
  const keys = [...new Set([...old.keys(), ...now.keys()])].filter((key) => isList || !IDENTITY.includes(key));
  const within = keys.flatMap((key) => changes(old.get(key), now.get(key), [...path, label(key)]));
  const [was, is] = [old, now].map((items) =>
    [...items.keys()].filter((key) => old.has(key) && now.has(key)).map(label),
  );
  return isList && String(was) !== String(is) ? [...within, { path, before: was, after: is, isOrder: true }] : within;
}
