import { type ReactNode, useState } from 'react';
import { ChevronRightIcon } from '../harness.ts';

interface Props {
  title: string;
  /** Says what is inside. */
  status?: ReactNode;
  startsOpen?: boolean;
  /** A function is called only while the fold is open. */
  children: ReactNode | (() => ReactNode);
}

/** A part of a page that stays shut until it is wanted. */
export function Fold({ title, status, startsOpen = false, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="tc-fold" open={startsOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRightIcon />
        <strong>{title}</strong>
        <span className="tc-muted tc-clip">{status}</span>
      </summary>
      <div className="tc-stack">{typeof children === 'function' ? open && children() : children}</div>
    </details>
  );
}
