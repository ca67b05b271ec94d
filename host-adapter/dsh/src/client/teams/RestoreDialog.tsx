import type { Team } from '#contract';
import { Coming } from '../kit/Coming.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useTeamsText } from '../text/teams.ts';

/** A member that gets its name back is still the same member. */
function keyed(team: Team, renamed: Record<string, string> = {}) {
  const names = new Map(Object.entries(renamed));
  return {
    ...team,
    members: team.members.map((member) => ({ ...member, key: names.get(member.name) ?? member.name })),
  };
}

export function RestoreDialog({
  id,
  name,
  onDone,
  onClose,
}: {
  id: string;
  name: string;
  onDone(): void;
  onClose(): void;
}) {
  const text = useTeamsText();
  const plan = useQuery('team.restore', { id, dryRun: true });
  return (
    <ConfirmDialog
      title={text.restoreTitle(name)}
      verb={text.restore}
      disabled={!plan.value}
      onConfirm={(call) =>
        call('team.restore', { id, revision: plan.value?.revision }).then(onDone).finally(plan.reload)
      }
      onClose={onClose}
    >
      <p>{text.restoreBody}</p>
      <Loaded query={plan}>
        {({ before, team, renamed }) => <Coming before={keyed(before, renamed)} after={keyed(team)} />}
      </Loaded>
    </ConfirmDialog>
  );
}
