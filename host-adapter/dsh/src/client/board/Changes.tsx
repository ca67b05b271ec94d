import { useState } from 'react';
import type { Change, CheckView, View } from '#contract';
import { Button } from '../harness.ts';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Markup } from '../kit/Markup.tsx';
import { Notice } from '../kit/Notice.tsx';
import { Paged } from '../kit/Paged.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useBoardText } from '../text/board.ts';
import type { Act } from './acts.ts';

const CHORES = ['undo', 'apply'] as const;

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

interface Props {
  view: View;
  act: Act;
  onChange(): void;
}

export function Changes({ view: { changes, unrecorded, status }, act, onChange }: Props) {
  const text = useBoardText();
  const [moving, setMoving] = useState<{ chore: 'undo' | 'apply'; paths: string[] }>();
  const reached = (chore: 'undo' | 'apply', among: Change[]) =>
    among.filter(({ unapplied = false }) => unapplied === (chore === 'apply')).map(({ path }) => path);
  const buttons = (among: Change[], labels: typeof text.moves) =>
    status !== 'running' && (
      <div className="tc-row">
        {CHORES.filter((chore) => reached(chore, among).length > 0).map((chore) => (
          <Button
            key={chore}
            variant="outline"
            size="sm"
            onClick={() => setMoving({ chore, paths: reached(chore, among) })}
          >
            {labels[chore]}
          </Button>
        ))}
      </div>
    );
  return (
    <>
      {unrecorded && <Notice title={text.unrecorded}>{unrecorded}</Notice>}
      {changes.length > 0 && (
        <Fold title={text.changes(changes.length)}>
          {buttons(changes, text.movesAll)}
          <Paged items={changes}>
            {(shown) =>
              shown.map((change) => (
                <Fold
                  key={change.path}
                  title={change.path}
                  status={[
                    text.changed[change.status],
                    ...change.roles,
                    ...(change.unapplied ? [text.unapplied] : []),
                  ].join(' · ')}
                >
                  {() => (
                    <>
                      <Diff {...act} path={change.path} />
                      {buttons([change], text.moves)}
                    </>
                  )}
                </Fold>
              ))
            }
          </Paged>
        </Fold>
      )}
      {moving && (
        <ConfirmDialog
          title={text.moveTitles[moving.chore](moving.paths.length)}
          verb={text.moves[moving.chore]}
          onConfirm={(call) => call('run.move', { ...act, ...moving }).finally(onChange)}
          onClose={() => setMoving(undefined)}
        >
          <Notice items={moving.paths}>{text.moveHint}</Notice>
        </ConfirmDialog>
      )}
    </>
  );
}

function Diff({ run, seen, path }: Act & { path: string }) {
  return (
    <Loaded query={useQuery('run.diff', { run, seen, path })}>{(html) => <Markup label={path} html={html} />}</Loaded>
  );
}
