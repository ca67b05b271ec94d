import { useState } from 'react';
import type { View } from '#contract';
import { Failure } from '../kit/Failure.tsx';
import { useAction } from '../kit/useAction.ts';
import { useBoardText } from '../text/board.ts';
import { ActButton } from './ActButton.tsx';
import type { Act, Work } from './acts.ts';
import { PLAN } from './shape.ts';
import { Talk } from './Talk.tsx';

interface Props {
  act: Act;
  onChange(): void;
}

/** What the run wants of a person. */
export function Requests({ view: { approvals, questions }, act, onChange }: Props & { view: View }) {
  const text = useBoardText();
  return (
    <>
      {approvals.map((subject) => (
        <Approval key={subject} subject={subject} act={act} onChange={onChange} />
      ))}
      {questions.map(({ role, question }) => (
        <div key={role} className="tc-stack tc-approval" role="status">
          <p className="tc-task">{question}</p>
          <Talk
            run={act.run}
            label={text.answerTo(role)}
            send={(call, text) => call('run.tell', { ...act, role, text })}
            onSent={onChange}
          />
        </div>
      ))}
    </>
  );
}

function Approval({ subject, act, onChange }: Props & { subject: string }) {
  const text = useBoardText();
  const action = useAction();
  const [reason, setReason] = useState('');
  const answer =
    (answer: 'approve' | 'reject'): Work =>
    (call) =>
      call('run.answer', { ...act, subject, answer, reason: answer === 'reject' ? reason : '' }).finally(onChange);
  const hint = subject === PLAN ? text.whyNotPlan : text.whyNot;
  return (
    <div className="tc-stack tc-approval" role="status">
      <span>{subject === PLAN ? text.asksPlan : text.asks(subject)}</span>
      <div className="tc-row">
        <input
          className="tc-input tc-grow"
          aria-label={hint}
          placeholder={hint}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <ActButton label={text.reject} action={action} work={answer('reject')} />
        <ActButton label={text.approve} action={action} work={answer('approve')} primary />
      </div>
      <Failure problem={action.problem} />
    </div>
  );
}
