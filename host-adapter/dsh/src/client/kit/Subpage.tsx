import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ChevronLeftIcon } from '../harness.ts';
import { useCommonText } from '../text/common.ts';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { IconButton } from './IconButton.tsx';

interface Props {
  title: string;
  /** Badges and buttons beside the title. */
  aside?: ReactNode;
  /** What going back would drop. */
  draft?: { dirty: boolean; forget(): void };
  onBack(): void;
  children: ReactNode;
}

/** A page that takes the place of a list. */
export function Subpage({ title, aside, draft, onBack, children }: Props) {
  const text = useCommonText();
  const [leaving, setLeaving] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // What was clicked is gone, and the focus would fall back to the top of the document.
  useEffect(() => heading.current?.focus(), []);

  function leave() {
    onBack();
    draft?.forget();
  }

  return (
    <>
      <header className="tc-row tc-subpage">
        <IconButton icon={ChevronLeftIcon} label={text.back} onClick={draft?.dirty ? () => setLeaving(true) : leave} />
        <h3 ref={heading} className="tc-clip" tabIndex={-1}>
          {title}
        </h3>
        {aside}
      </header>
      {children}
      {leaving && (
        <ConfirmDialog
          title={text.leaveTitle}
          verb={text.discard}
          danger
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        >
          <p>{text.leaveBody}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
