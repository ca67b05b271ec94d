import { useState } from 'react';
import type { TeamListing, TeamQuery } from '#contract';
import { type Query, useQuery } from '../kit/useQuery.ts';

/** Few enough that a keystroke's answer is drawn at once. */
const PAGE = 20;

export const EVERY_TEAM = { search: '', limit: PAGE };
export type QueryState = [typeof EVERY_TEAM, (query: typeof EVERY_TEAM) => void];

const newSnapshot = () => String(Math.random());

export interface TeamSearch {
  query: TeamQuery & { search: string };
  listing: Query<TeamListing>;
  refine(change: Partial<TeamQuery>): void;
  showMore(): void;
}

/** The component searches, filters and counts. */
export function useTeamSearch([query, setQuery]: QueryState): TeamSearch {
  // The files are read when the list opens and after each change to it, and not again for every keystroke.
  const [snapshot, setSnapshot] = useState(newSnapshot);
  return {
    query: { ...query, snapshot },
    listing: { ...useQuery('team.list', { ...query, snapshot }), reload: () => setSnapshot(newSnapshot()) },
    refine: (change) => setQuery({ ...query, ...change, limit: PAGE }),
    showMore: () => setQuery({ ...query, limit: query.limit * 2 }),
  };
}
