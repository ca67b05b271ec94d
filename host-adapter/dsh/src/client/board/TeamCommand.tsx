import type { CommandProps } from '../harness.ts';
import { Notice } from '../kit/Notice.tsx';
import { TeamCard } from './TeamCard.tsx';

const WITH_BOARD = /^(run|resume|more|show)\s/;

/** What `/team` has answered. Where that is about a run as a whole, it is the run's board. */
export function TeamCommand({ conversation, line, result }: CommandProps) {
  const named =
    WITH_BOARD.test(line) && !result?.isError ? result?.text.match(/(?<=\b[Rr]un )\d{8}-\d{6}-\w+/g) : undefined;
  // The roles' outputs come first, and could name any run.
  const run = named?.findLast((id) => !line.startsWith('show') || /last$/.test(line) || line.endsWith(id));
  return (
    <div className="tc tc-stack tc-command">
      <code className="tc-muted tc-clip">/team {line}</code>
      {run ? (
        <TeamCard conversation={conversation} run={run} result={result} />
      ) : result?.isError ? (
        <Notice tone="error">{result.text}</Notice>
      ) : (
        <pre className="tc-prose">{result?.text ?? '…'}</pre>
      )}
    </div>
  );
}
