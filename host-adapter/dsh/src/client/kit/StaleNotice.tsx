import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import type { Change } from './changes.ts';
import { Notice } from './Notice.tsx';
import { useChangeWords } from './useChangeWords.ts';

interface Props {
  /** What someone else has changed since the draft began. */
  changes: Change[];
  onOverwrite(): void;
  onReload(): void;
}

/** Follows a save that was refused because the file is no longer the one that was opened. */
export function StaleNotice({ changes, onOverwrite, onReload }: Props) {
  const text = useCommonText();

  const describe = useChangeWords(true);

  const actions = (
    <>
      <Button variant="outline" size="sm" onClick={onOverwrite}>
        {text.overwrite}
      </Button>
      <Button variant="outline" size="sm" onClick={onReload}>
        {text.takeTheirs}
      </Button>
    </>
  );
  const items = changes.length > 0 ? changes.map(describe) : [text.onlyLayout];
  return (
    <Notice tone="warning" title={text.staleTitle} items={items} actions={actions}>
      {text.staleBody}
    </Notice>
  );
}
