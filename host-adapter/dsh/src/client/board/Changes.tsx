import type { CheckView, View } from '#contract';
import { Badge } from '../kit/Badge.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useBoardText } from '../text/board.ts';

const LISTED = 200;

/** Each time that one command ran. */
export function Checks({ checks }: { checks: CheckView[] }) {
  const text = useBoardText();
  return (
    checks[0] && (
      <p>
        {text.check} <code>{checks[0].command}</code>: {checks.map(({ status }) => text.checked[status]).join(' → ')}
      </p>
    )
  );
}

export function Changes({ view: { changes, unrecorded } }: { view: View }) {
  const text = useBoardText();
  return (
    <>
      {unrecorded && <Notice title={text.unrecorded}>{unrecorded}</Notice>}
      {changes.length > 0 && (
        <details>
          <summary>{text.changes(changes.length)}</summary>
          {changes.slice(0, LISTED).map(({ path, status, roles, unapplied }) => (
            <div key={path} className="tc-row">
              <Badge>{text.changed[status]}</Badge>
              <code className="tc-clip">{path}</code>
              <small className="tc-clip">{roles.join(', ')}</small>
              {unapplied && <Badge tone="amber">{text.unapplied}</Badge>}
            </div>
          ))}
          {changes.length > LISTED && '…'}
        </details>
      )}
    </>
  );
}
