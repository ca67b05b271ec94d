import type { ListedTeam } from '#contract';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useCommonText } from '../text/common.ts';
import { useTeamsText } from '../text/teams.ts';

export type Named = Pick<ListedTeam, 'id' | 'name' | 'origin'>;

export function DeleteTeamDialog({
  team: { id, name, origin },
  onDone,
  onClose,
}: {
  team: Named;
  onDone(): void;
  onClose(): void;
}) {
  const text = useTeamsText();
  const common = useCommonText();
  // A file that cannot even be read has no revision, and can still be deleted.
  const file = useQuery('team.read-text', { id });
  const { default: route, overrides = {} } = useQuery('team.overrides', { id }).value ?? {};
  const lost = [...Object.entries(overrides).map((pair) => pair.join(': ')), ...(route ? [route] : [])];
  return (
    <ConfirmDialog
      title={common.deleteTitle(name)}
      verb={common.delete}
      danger
      disabled={!file.value && !file.problem}
      onConfirm={(call) =>
        call('team.delete', { id, revision: file.value?.revision }).then(onDone).finally(file.reload)
      }
      onClose={onClose}
    >
      <p>{origin === 'custom' ? text.deleteBody : text.deleteBuiltInBody}</p>
      {lost.length > 0 && <Notice tone="warning" title={text.overridesLost} items={lost} />}
    </ConfirmDialog>
  );
}
