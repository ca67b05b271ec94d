import { useState } from 'react';
import type { ImportedSkills } from '#contract';
import type { SkillSource } from '../../pages/skill-source.ts';
import { Badge } from '../kit/Badge.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { Failure } from '../kit/Failure.tsx';
import { Fold } from '../kit/Fold.tsx';
import { useAction } from '../kit/useAction.ts';
import { useSkillsText } from '../text/skills.ts';

export interface Candidates {
  label: string;
  source: SkillSource;
  /** A dry run that replaces nothing. */
  scan: ImportedSkills;
}

const TONES = { imported: 'green', updated: 'blue', existing: 'plain', conflict: 'amber', invalid: 'red' } as const;

/** Says what would become of each skill that was found, and then imports them. */
export function ScanDialog({
  candidates,
  onImported,
  onClose,
}: {
  candidates: Candidates;
  onImported(): void;
  onClose(): void;
}) {
  const text = useSkillsText();
  const action = useAction();
  const { label, source } = candidates;
  const [{ replace, scan }, setPlan] = useState({ replace: false, scan: candidates.scan });
  const coming = scan.skills.filter(({ status }) => status === 'imported' || status === 'updated');
  const rescan = (replace: boolean) =>
    action.run(async (call) =>
      setPlan({ replace, scan: await call('skill.import', { source, dryRun: true, replace }) }),
    );

  return (
    <ConfirmDialog
      title={text.scanTitle(label)}
      verb={text.import(coming.length)}
      disabled={coming.length === 0 || action.busy}
      onConfirm={(call) => call('skill.import', { source, dryRun: false, replace }).then(onImported)}
      onClose={onClose}
    >
      {scan.skills.length === 0 && <Empty title={text.nothingFound} hint={text.pathHint} />}
      <ul className="tc-rows">
        {scan.skills.map(({ path, name, status, reason, warnings }) => (
          <li key={path} aria-label={name ?? path}>
            <div className="tc-row">
              <strong className="tc-grow tc-clip" title={path}>
                {name ?? path}
              </strong>
              <Badge tone={TONES[status]}>{text.statuses[status]}</Badge>
            </div>
            <small className="tc-lines">{[reason ?? [], warnings].flat().join('\n')}</small>
          </li>
        ))}
      </ul>
      {scan.skipped.length > 0 && (
        <Fold title={text.skipped} status={String(scan.skipped.length)}>
          <small className="tc-lines">{scan.skipped.map(({ path, reason }) => `${path}: ${reason}`).join('\n')}</small>
        </Fold>
      )}
      {candidates.scan.skills.some(({ status }) => status === 'conflict') && (
        <Checkbox checked={replace} onChange={rescan}>
          {text.replace}
        </Checkbox>
      )}
      {'files' in source && <small>{text.uploadHint}</small>}
      <Failure problem={action.problem} />
    </ConfirmDialog>
  );
}
