import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import { useProblemText } from '../text/problems.ts';
import { Failure } from './Failure.tsx';
import { Notice } from './Notice.tsx';
import { StaleNotice } from './StaleNotice.tsx';
import type { Draft } from './useDraft.ts';

interface Props {
  draft: Omit<Draft<{ document: unknown }>, 'state' | 'edit'>;
  /** Shown above the buttons, unless the last save has something to say. */
  children?: ReactNode;
}

export function SaveBar({ draft, children }: Props) {
  const text = useCommonText();
  const say = useProblemText();
  const { dirty, action, conflict, lost } = draft;
  const [saving, setSaving] = useState(false);
  useEffect(() => {
    if (!dirty) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [dirty]);

  const press = (handler: () => void) => () => {
    setSaving(handler !== draft.reload);
    handler();
  };
  const saveAnew = (
    <Button variant="outline" size="sm" disabled={action.busy} onClick={press(draft.saveAnew)}>
      {text.saveAnew}
    </Button>
  );
  return (
    <footer className="tc-savebar">
      {conflict && (
        <StaleNotice changes={conflict} onOverwrite={press(draft.overwrite)} onReload={press(draft.reload)} />
      )}
      {lost && (
        <Notice tone="warning" title={text.lostTitle} items={[say(lost)]} actions={saveAnew}>
          {text.staleBody}
        </Notice>
      )}
      <Failure problem={action.problem} />
      {!conflict && !lost && !action.problem && children}
      <div className="tc-row">
        <output className="tc-muted tc-grow">{dirty ? text.unsaved : saving && text.saved}</output>
        <Button variant="outline" disabled={!dirty || action.busy} onClick={press(draft.reload)}>
          {text.discard}
        </Button>
        <Button variant="primary" disabled={!dirty || action.busy} onClick={press(draft.save)}>
          {text.save}
        </Button>
      </div>
    </footer>
  );
}
