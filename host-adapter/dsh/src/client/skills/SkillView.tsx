import { useState } from 'react';
import { Button } from '../harness.ts';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Failure } from '../kit/Failure.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { Subpage } from '../kit/Subpage.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useSkillsText } from '../text/skills.ts';
import { SkillBadges } from './SkillBadges.tsx';
import { SkillFacts } from './SkillFacts.tsx';
import { SkillFiles } from './SkillFiles.tsx';
import { MAIN_FILE, useFileDraft } from './useFileDraft.ts';

export function SkillView({ name, onOpen }: { name: string; onOpen(name: string | undefined): void }) {
  const text = useSkillsText();
  const query = useQuery('skill.show', { name });
  const file = useFileDraft(name, query.reload);
  const action = useAction();
  const [restoring, setRestoring] = useState(false);
  const skill = query.value;

  const copy = () =>
    action.run(async (call) => {
      onOpen((await call('skill.copy', { name })).name);
      query.reload();
    });
  const aside = skill && (
    <>
      <SkillBadges skill={skill} />
      <span className="tc-end" />
      {!skill.editable && (
        <Button variant="outline" size="sm" title={text.readOnly} disabled={action.busy} onClick={copy}>
          {text.copy}
        </Button>
      )}
      {skill.origin === 'override' && (
        <Button variant="outline" size="sm" onClick={() => setRestoring(true)}>
          {text.restore}
        </Button>
      )}
    </>
  );

  return (
    <Subpage title={name} aside={aside} draft={file.draft} onBack={() => onOpen(undefined)}>
      <Failure problem={action.problem} />
      <Loaded query={query}>
        {(skill) => (
          <>
            <p className="tc-muted">{skill.description}</p>
            {skill.damage && <Failure problem={skill.damage} />}
            {skill.updateAvailable && <Notice>{text.updateHint}</Notice>}
            <SkillFacts skill={skill} onChange={query.reload} />
            <SkillFiles skill={skill} file={file} onChange={query.reload} />
          </>
        )}
      </Loaded>
      {restoring && (
        <ConfirmDialog
          title={text.restoreTitle(skill?.copyOf ?? name)}
          verb={text.restore}
          danger
          onConfirm={async (call) => {
            await call('skill.restore', { name });
            query.reload();
            file.draft.forget();
            // The open file may be one that the built-in skill lacks.
            if (file.path === MAIN_FILE) file.draft.reload();
            else file.open(MAIN_FILE);
          }}
          onClose={() => setRestoring(false)}
        >
          <p>{text.restoreBody}</p>
        </ConfirmDialog>
      )}
    </Subpage>
  );
}
