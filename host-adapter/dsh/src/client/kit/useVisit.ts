import { useKept } from './useKept.ts';

let visits = 0;

export interface Visit<Place> {
  place: Place;
  /** For its draft. An answer that comes late then finds the visit that asked for it, and no later one. */
  key: string;
  go(place: Place): void;
  /** Changes the place, unless the person has left it. */
  amend(place: Place): void;
}

/** Where the person is within a tab. */
export function useVisit<Place>(tab: string, first: Place): Visit<Place> {
  const [{ place, key }, set] = useKept(tab, { place: first, key: `${tab} first` });
  return {
    place,
    key,
    go: (place) => set({ place, key: `${tab} ${++visits}` }),
    amend: (place) => set((now) => (now.key === key ? { place, key } : now)),
  };
}
