import type { ReactNode } from 'react';
import { ChevronRightIcon } from '../harness.ts';

/** A part of a form that stays shut until it is wanted. `status` says what is inside. */
export function Fold({ title, status, children }: { title: string; status?: string; children: ReactNode }) {
  return (
    <details className="tc-fold">
      <summary>
        <ChevronRightIcon />
        <strong>{title}</strong>
        <span className="tc-muted tc-clip">{status}</span>
      </summary>
      <div className="tc-stack">{children}</div>
    </details>
  );
}
