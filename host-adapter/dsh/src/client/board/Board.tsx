import { useState } from 'react';
import type { RoleView, View } from '#contract';
import { RoleGraph } from '../graph/RoleGraph.tsx';
import type { Call } from '../harness.ts';
import { Button, TeamIcon } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useAction } from '../kit/useAction.ts';
import { useBoardText } from '../text/board.ts';
import { BudgetDialog, spentBudgets } from './BudgetDialog.tsx';
import { Changes, Checks } from './Changes.tsx';
import { clock, tokens } from './figures.ts';
import { RoleDetail } from './RoleDetail.tsx';
import { RoleNode } from './RoleNode.tsx';
import { StateBadge } from './StateBadge.tsx';
import { SwitchModelDialog } from './SwitchModelDialog.tsx';
import { focusOf, linksOf, overrideKey, PLAN, rolesOf, stateOf } from './shape.ts';
import { Talk } from './Talk.tsx';

interface Props {
  view: View;
  /** By the clock that wrote the journal. */
  now: number;
  /** The routes that are set for the team's roles from their next request. */
  overrides: Record<string, string>;
  onChange(): void;
}

const NODE = { width: 168, minWidth: 112, height: 88 };

export function Board({ view, now, overrides, onChange }: Props) {
  const text = useBoardText();
  const action = useAction();
  const [picked, setPicked] = useState<string>();
  const [switching, setSwitching] = useState<RoleView>();
  const [raising, setRaising] = useState(false);
  const roles = rolesOf(view);
  const shown = roles.find((role) => role.name === picked) ?? focusOf(view);
  const running = view.status === 'running';
  const until = running ? now : view.updatedAt;
  const completed = view.roles.filter((role) => role.status === 'completed').length;

  const { run } = view;
  const overrideOf = ({ name }: RoleView) => new Map(Object.entries(overrides)).get(overrideKey(name));
  const button = (
    label: string,
    work: (call: Call) => Promise<unknown>,
    variant: 'primary' | 'outline' = 'outline',
  ) => (
    <Button
      variant={variant}
      size="sm"
      disabled={action.busy}
      onClick={() => action.run((call) => work(call).finally(onChange))}
    >
      {label}
    </Button>
  );

  function closeDialog() {
    setSwitching(undefined);
    setRaising(false);
    onChange();
  }

  return (
    <>
      <header className="tc-row">
        <TeamIcon />
        <h3 className="tc-clip">{view.teamName}</h3>
        <output className="tc-row">
          <StateBadge state={view.status} />
        </output>
        <small className="tc-end tc-clip">
          {text.progress(completed, view.roles.length)} · {text.tokenCount(tokens(view.usage))} ·{' '}
          {clock(until - view.startedAt)}
        </small>
        {running && button(text.cancelRun, (call) => call('run.cancel', { run }))}
        {!running &&
          view.status !== 'completed' &&
          view.approvals.length + view.questions.length === 0 &&
          button(text.resume, async (call) =>
            spentBudgets(view).length > 0 ? setRaising(true) : call('run.resume', { run }),
          )}
      </header>
      <p className="tc-muted tc-clamp" title={view.mission}>
        {view.mission}
      </p>
      <Failure problem={action.problem} />
      {view.reason && view.approvals.length === 0 && (
        <Notice tone={view.status === 'failed' ? 'error' : 'warning'}>{view.reason}</Notice>
      )}
      {view.plan?.source === 'fallback' && <Notice title={text.declaredOrder}>{view.plan.reason}</Notice>}
      {view.approvals.map((subject) => (
        <div key={subject} className="tc-row tc-approval" role="status">
          <span className="tc-grow">{subject === PLAN ? text.asksPlan : text.asks(subject)}</span>
          {button(text.reject, (call) => call('run.answer', { run, subject, answer: 'reject' }))}
          {button(text.approve, (call) => call('run.answer', { run, subject, answer: 'approve' }), 'primary')}
        </div>
      ))}
      {view.questions.map(({ role, question }) => (
        <div key={role} className="tc-stack tc-approval" role="status">
          <p className="tc-task">{question}</p>
          <Talk
            label={text.answerTo(role)}
            send={(call, text) => call('run.tell', { run, role, text })}
            onSent={onChange}
          />
        </div>
      ))}
      <Checks checks={view.checks} />
      <Changes view={view} />
      <RoleGraph
        label={text.graph}
        size={NODE}
        links={linksOf(view)}
        nodes={roles.map((role) => ({
          id: role.name,
          state: stateOf(role, view),
          content: <RoleNode role={role} state={stateOf(role, view)} now={until} />,
        }))}
        selected={shown?.name}
        onSelect={setPicked}
      />
      {shown && (
        <RoleDetail
          view={view}
          role={shown}
          override={overrideOf(shown)}
          now={until}
          onSwitch={() => setSwitching(shown)}
        >
          {running &&
            (shown.status === 'running' || shown.status === 'pending') &&
            button(text.cancelRole, (call) => call('run.cancel', { run, role: shown.name }))}
        </RoleDetail>
      )}
      {running && shown?.status === 'running' && (
        <Talk
          key={shown.name}
          label={text.messageTo(shown.name)}
          send={(call, text) => call('run.tell', { run, role: shown.name, text })}
          onSent={onChange}
        />
      )}
      {(view.status === 'completed' || view.status === 'failed') && (
        <Talk label={text.followUp} send={(call, text) => call('run.more', { run, text })} onSent={onChange} />
      )}
      {raising && <BudgetDialog view={view} onClose={closeDialog} />}
      {switching && (
        <SwitchModelDialog run={run} role={switching.name} override={overrideOf(switching)} onClose={closeDialog} />
      )}
    </>
  );
}
