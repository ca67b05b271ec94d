import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import type { Change } from './changes.ts';
import { Notice } from './Notice.tsx';

interface Props {
  /** What someone else has changed since the draft began. */
  changes: Change[];
  onOverwrite(): void;
  onReload(): void;
}

const QUOTED_CHARS = 80;

/** The part of a long value where it begins to differ. */
function excerpt(before: string, after: string): string {
  const [old, now] = [[...before], [...after]];
  const first = now.findIndex((character, index) => character !== old[index]);
  const start = Math.max(0, Math.min(first - QUOTED_CHARS / 4, now.length - QUOTED_CHARS));
  const end = start + QUOTED_CHARS;
  return (start > 0 ? '…' : '') + now.slice(start, end).join('') + (end < now.length ? '…' : '');
}

/** Follows a save that was refused because the file is no longer the one that was opened. */
export function StaleNotice({ changes, onOverwrite, onReload }: Props) {
  const text = useCommonText();

  function describe({ path, before, after }: Change): string {
    const what = path.join(' › ');
    if (after === undefined) return text.removed(what);
    if (before === undefined && typeof after === 'object' && !Array.isArray(after)) return text.added(what);
    return text.became(what, excerpt(JSON.stringify(before ?? ''), JSON.stringify(after)));
  }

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
