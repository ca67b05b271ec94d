import { useCommonText } from '../text/common.ts';
import { changes } from './changes.ts';
import { Notice } from './Notice.tsx';
import { useChangeWords } from './useChangeWords.ts';

/** Lists all that a dry run has found would change. */
export function Coming({ before, after }: { before: unknown; after: unknown }) {
  const text = useCommonText();
  const items = changes(before, after).map(useChangeWords(false));
  return items.length > 0 ? (
    <Notice tone="warning" title={text.comingTitle} items={items} />
  ) : (
    <Notice>{text.nothingComing}</Notice>
  );
}
