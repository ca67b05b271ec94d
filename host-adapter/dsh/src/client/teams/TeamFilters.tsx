import type { TeamListing } from '#contract';
import { Chips } from '../kit/Chips.tsx';
import { useTeamsText } from '../text/teams.ts';
import type { TeamSearch } from './useTeamSearch.ts';

export function TeamFilters({ search: { query, listing, refine } }: { search: TeamSearch }) {
  const text = useTeamsText();
  const { sources, series = [], categories = [] }: Partial<TeamListing> = listing.value ?? {};
  const withCount = (label: string, count: number | undefined) => (
    <>
      {label} <span className="tc-muted">{count}</span>
    </>
  );
  const groups = [
    ...(query.source === 'custom'
      ? []
      : series.map((group) => ({ ...group, name: text.series(group.id, group.name) }))),
    ...categories,
  ];

  return (
    <>
      <Chips
        label={text.source}
        options={[
          ['all', text.all],
          ['builtin', withCount(text.origins.builtin, sources?.builtin)],
          ['custom', withCount(text.origins.custom, sources?.custom)],
        ]}
        value={query.source ?? 'all'}
        onChange={(source) => refine({ source: source === 'all' ? undefined : source, category: undefined })}
      />
      <select
        className="tc-input tc-filter"
        aria-label={text.category}
        value={query.category ?? ''}
        onChange={(event) => refine({ category: event.target.value || undefined })}
      >
        <option value="">{text.allCategories}</option>
        {groups.map(({ id, name, count }) => (
          <option key={id} value={id}>
            {name} ({count})
          </option>
        ))}
        <option value="none">{text.noCategory}</option>
      </select>
    </>
  );
}
