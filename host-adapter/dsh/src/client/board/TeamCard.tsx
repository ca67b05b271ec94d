import { useEffect } from 'react';
import type { Which } from '../../pages/runs.ts';
import { type CardProps, TeamIcon } from '../harness.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useBoardText } from '../text/board.ts';
import { Board } from './Board.tsx';

const LIVE_MS = 500;
/** A run that did not complete can be resumed from elsewhere, and a lost connection can come back. */
const IDLE_MS = 3000;

/** The card of the `team` tool, or of a command that names a run. It holds nothing of its own, so it looks the same after a reload or a restart. */
export function TeamCard({ result, ...which }: Which & Omit<CardProps, 'call'>) {
  const text = useBoardText();
  const board = useQuery('run.board', which);
  const { value, problem, reload } = board;
  const returned = result !== undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the call's return is news of the run
  useEffect(reload, [returned]);
  useEffect(() => {
    const status = value?.board?.view.status;
    const live = !problem && (status ? status === 'running' : !returned);
    if ((!value && !problem) || !(live || problem || (status && status !== 'completed'))) return;
    const timer = setTimeout(reload, live ? LIVE_MS : IDLE_MS);
    return () => clearTimeout(timer);
  }, [value, problem, returned, reload]);

  return (
    <section className="tc tc-stack tc-board" aria-label={text.board}>
      <Loaded query={board}>
        {({ board }) =>
          board ? (
            <Board conversation={which.conversation} {...board} onChange={reload} />
          ) : (
            <>
              <header className="tc-row">
                <TeamIcon />
                <h3>{text.team}</h3>
                {!returned && <span className="tc-muted">{text.starting}</span>}
              </header>
              {result?.text && <Notice tone={result.isError ? 'error' : 'info'}>{result.text}</Notice>}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
