import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import type { TeamSearch } from './useTeamSearch.ts';

export function MoreTeams({ search: { listing, showMore } }: { search: TeamSearch }) {
  const text = useCommonText();
  const left = listing.value ? listing.value.matched - listing.value.teams.length : 0;
  if (left === 0) return null;
  return (
    <Button size="sm" onClick={showMore}>
      {text.showMore(left)}
    </Button>
  );
}
