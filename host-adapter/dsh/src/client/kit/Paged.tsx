import { type ReactNode, useState } from 'react';
import { Button } from '../harness.ts';
import { useCommonText } from '../text/common.ts';

const PAGE = 30;

/** Shows a long list a page at a time, so that a keystroke never has to draw a thousand rows. */
export function Paged<T>({ items, children }: { items: T[]; children(shown: T[]): ReactNode }) {
  const text = useCommonText();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {children(items.slice(0, shown))}
      {items.length > shown && (
        <Button size="sm" onClick={() => setShown(shown + PAGE)}>
          {text.showMore(items.length - shown)}
        </Button>
      )}
    </>
  );
}
