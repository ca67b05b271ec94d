import { useCommonText } from '../text/common.ts';
import type { Change } from './changes.ts';

const QUOTED_CHARS = 80;

/** The part of a long value where it begins to differ. */
function excerpt(before: string, after: string): string {
  const [old, now] = [[...before], [...after]];
  const first = now.findIndex((character, index) => character !== old[index]);
  const start = Math.max(0, Math.min(first - QUOTED_CHARS / 4, now.length - QUOTED_CHARS));
  const end = start + QUOTED_CHARS;
  return (start > 0 ? '…' : '') + now.slice(start, end).join('') + (end < now.length ? '…' : '');
}

/** Puts a change into words: one that `isMade`, or one that is about to be. */
export function useChangeWords(isMade: boolean): (change: Change) => string {
  const { made, coming } = useCommonText();
  const text = isMade ? made : coming;
  return ({ path, before, after, isOrder }) => {
    const what = path.join(' › ');
    if (isOrder) return text.ordered(what, (after as string[]).join(', '));
    if (after === undefined) return text.removed(what);
    if (before === undefined && typeof after === 'object' && !Array.isArray(after)) return text.added(what);
    return text.became(what, excerpt(JSON.stringify(before ?? ''), JSON.stringify(after)));
  };
}
