import { useRef, useState } from 'react';
import type { ImportedSkill, ImportedSkills, ImportSkills } from '#contract';
import type { SkillSource } from '../../pages/skill-source.ts';
import type { Call } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { Failure } from '../kit/Failure.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Notice } from '../kit/Notice.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useAction } from '../kit/useAction.ts';
import { useProblemText } from '../text/problems.ts';
import { useSkillsText } from '../text/skills.ts';

export interface Candidates {
  label: string;
  source: SkillSource;
  /** For a skill at the top that names itself nowhere. */
  folder: string;
  /** A dry run that replaces nothing. */
  scan: ImportedSkills;
}

interface Props {
  candidates: Candidates;
  onImported(): void;
  onClose(): void;
}

type Choices = Pick<ImportSkills, 'replace' | 'names'>;
const TONES = { imported: 'green', updated: 'blue', existing: 'plain', conflict: 'amber', invalid: 'red' } as const;
const isComing = ({ status }: ImportedSkill) => status === 'imported' || status === 'updated';
const outline = ({ skills }: ImportedSkills) =>
  JSON.stringify(skills.filter(isComing).map(({ name, status, digest }) => [name, status, digest]));

/** Says what would become of each skill that was found, and then imports them. */
export function ScanDialog({ candidates, onImported, onClose }: Props) {
  const text = useSkillsText();
  const say = useProblemText();
  const action = useAction();
  const { label, source, folder } = candidates;
  const [choices, setChoices] = useState<Choices>({});
  const [{ scan, of, surprise }, setPlan] = useState<{ scan: ImportedSkills; of: Choices; surprise?: string }>({
    scan: candidates.scan,
    of: choices,
  });
  const latest = useRef(choices);
  const coming = scan.skills.filter(isComing);
  const clashes = candidates.scan.skills
    .filter(({ status, code }) => status === 'conflict' || code === 'invalid-name')
    .map(({ path }) => path);
  const ask = (call: Call, choices: Choices, dryRun: boolean) =>
    call('skill.import', { source, folder, dryRun, ...choices });

  function choose(next: Choices) {
    setChoices(next);
    latest.current = next;
    action.runAnyway(async (call) => {
      const scan = await ask(call, next, true);
      if (latest.current === next) setPlan({ scan, of: next });
    });
  }

  function rename(path: string, name: string) {
    const names = Object.entries({ ...choices.names, [path]: name }).filter(([, name]) => name);
    choose({ ...choices, names: Object.fromEntries(names) });
  }

  /** It stays open unless just what it has shown is imported. */
  async function confirm(call: Call) {
    for (const dryRun of [true, false]) {
      const now = await ask(call, choices, dryRun);
      if (!dryRun) onImported();
      if (outline(now) !== outline(scan)) {
        setPlan({ scan: now, of: choices, surprise: dryRun ? text.changedSince : text.notAsShown });
        return false;
      }
    }
    return true;
  }

  return (
    <ConfirmDialog
      title={text.scanTitle(label)}
      verb={text.import(coming.length)}
      disabled={coming.length === 0 || of !== choices}
      onConfirm={confirm}
      onClose={onClose}
    >
      {surprise && <Notice tone="error">{surprise}</Notice>}
      {scan.skills.length === 0 && <Empty title={text.nothingFound} hint={text.pathHint} />}
      <ul className="tc-rows">
        {scan.skills.map(({ path, name, status, code, reason, warnings }) => (
          <li key={path} aria-label={name ?? path}>
            <div className="tc-row">
              <strong className="tc-grow tc-clip" title={path}>
                {name ?? path}
              </strong>
              <Badge tone={TONES[status]}>{text.statuses[status]}</Badge>
            </div>
            <small className="tc-lines">
              {[reason ? say({ code: code ?? '', message: reason }) : [], warnings].flat().join('\n')}
            </small>
            {clashes.includes(path) && (
              <TextField label={text.rename} value={choices.names?.[path]} onChange={(name) => rename(path, name)} />
            )}
          </li>
        ))}
      </ul>
      {scan.skipped.length > 0 && (
        <Fold
          title={text.skipped}
          status={scan.skipped.length}
          startsOpen={scan.skipped.some(({ reason }) => reason.includes('link'))}
        >
          <small className="tc-lines">{scan.skipped.map(({ path, reason }) => `${path}: ${reason}`).join('\n')}</small>
        </Fold>
      )}
      {candidates.scan.skills.some(({ status }) => status === 'conflict') && (
        <Checkbox checked={choices.replace} onChange={(replace) => choose({ ...choices, replace })}>
          {text.replace}
        </Checkbox>
      )}
      {'files' in source && <small>{text.uploadHint}</small>}
      <Failure problem={action.problem} />
    </ConfirmDialog>
  );
}
