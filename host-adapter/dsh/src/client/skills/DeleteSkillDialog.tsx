import type { Call } from '../harness.ts';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useCommonText } from '../text/common.ts';
import { useSkillsText } from '../text/skills.ts';
import { Holders } from './Holders.tsx';

export function DeleteSkillDialog({ name, onDeleted, onClose }: { name: string; onDeleted(): void; onClose(): void }) {
  const text = useSkillsText();
  const common = useCommonText();
  const holds = useQuery('skill.blockers', { name });

  async function remove(call: Call) {
    const { removed } = await call('skill.remove', { name });
    // Something has taken hold of it since the dialog opened.
    (removed ? onDeleted : holds.reload)();
    return removed;
  }

  return (
    <ConfirmDialog
      title={common.deleteTitle(name)}
      verb={common.delete}
      danger
      disabled={holds.value?.blockers.length !== 0}
      onConfirm={remove}
      onClose={onClose}
    >
      <Loaded query={holds}>
        {({ blockers, titles, warnings }) => (
          <>
            {blockers.length > 0 ? (
              <Holders name={name} blockers={blockers} titles={titles} onChange={holds.reload} />
            ) : (
              <p>{text.deleteBody}</p>
            )}
            {warnings.length > 0 && (
              <Notice
                tone="warning"
                items={warnings.map((warning) => (warning.startsWith('`teamcell') ? text.restoreInstead : warning))}
              />
            )}
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
