import { IconAgentPresetOutline16 } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect } from 'react';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useBoardText } from '../text/board.ts';
import { Board } from './Board.tsx';

/** What Harness passes to a tool's card. The block has `content` once the call has returned. */
interface Props {
  sessionId: string;
  callId: string;
  block: { content?: { text?: string }[]; isError?: boolean };
}

const LIVE_MS = 500;
/** A run that did not complete can be resumed from elsewhere, and a lost connection can come back. */
const IDLE_MS = 3000;

/** The card of the `team` tool. It holds nothing of its own, so it looks the same after a reload or a restart. */
export function TeamCard({ sessionId, callId, block }: Props) {
  const text = useBoardText();
  const board = useQuery('run.board', { conversation: sessionId, call: callId });
  const { value, problem, reload } = board;
  const returned = block.content !== undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the call's return is news of the run
  useEffect(reload, [returned]);
  useEffect(() => {
    const status = value?.board?.view.status;
    const live = !problem && (status ? status === 'running' : !returned);
    if ((!value && !problem) || !(live || problem || (status && status !== 'completed'))) return;
    const timer = setTimeout(reload, live ? LIVE_MS : IDLE_MS);
    return () => clearTimeout(timer);
  }, [value, problem, returned, reload]);

  const said = block.content?.map((part) => part.text ?? '').join('\n');
  return (
    <section className="tc tc-stack tc-board" aria-label={text.board}>
      <Loaded query={board}>
        {({ board }) =>
          board ? (
            <Board {...board} onChange={reload} />
          ) : (
            <>
              <header className="tc-row">
                <IconAgentPresetOutline16 />
                <h3>{text.team}</h3>
                {!returned && <span className="tc-muted">{text.starting}</span>}
              </header>
              {said && <Notice tone={block.isError ? 'error' : 'info'}>{said}</Notice>}
            </>
          )
        }
      </Loaded>
    </section>
  );
}
