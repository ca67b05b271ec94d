import { useState } from 'react';
import type { View } from '#contract';
import { RoleGraph } from '../graph/RoleGraph.tsx';
import { TeamIcon } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { Fold } from '../kit/Fold.tsx';
import { download } from '../kit/files.ts';
import { Notice } from '../kit/Notice.tsx';
import { useAction } from '../kit/useAction.ts';
import { useBoardText } from '../text/board.ts';
import { ActButton } from './ActButton.tsx';
import type { Work } from './acts.ts';
import { BudgetDialog, spentBudgets } from './BudgetDialog.tsx';
import { Changes, Checks } from './Changes.tsx';
import { clock, money, tokens } from './figures.ts';
import { Log } from './Log.tsx';
import { Requests } from './Requests.tsx';
import { RoleDetail } from './RoleDetail.tsx';
import { RoleNode } from './RoleNode.tsx';
import { StateBadge } from './StateBadge.tsx';
import { SwitchModelDialog } from './SwitchModelDialog.tsx';
import { focusOf, linksOf, rolesOf, stateOf } from './shape.ts';
import { Talk } from './Talk.tsx';

interface Props {
  conversation: string;
  view: View;
  /** By the clock that wrote the journal. */
  now: number;
  onChange(): void;
}

const NODE = { width: 168, minWidth: 112, height: 88 };

export function Board({ conversation, view, now, onChange }: Props) {
  const text = useBoardText();
  const action = useAction();
  const [picked, setPicked] = useState<string>();
  const [switching, setSwitching] = useState<string>();
  const [raising, setRaising] = useState(false);

  const { run, status } = view;
  const act = { run, conversation, seen: status === 'running' ? undefined : view.updatedAt };
  const roles = rolesOf(view);
  const everyone = roles.flatMap((role) => [role, ...(role.instances ?? [])]);
  const shown = everyone.find((role) => role.name === picked) ?? focusOf(view);
  const member = roles.find((role) => role === shown || (shown && role.instances?.includes(shown)));
  const running = status === 'running';
  const until = running ? now : view.updatedAt;
  const completed = view.roles.filter((role) => role.status === 'completed').length;
  const figures = [
    text.progress(completed, view.roles.length),
    text.tokenCount(tokens(view.usage)),
    view.cost !== null && text.costs(money(view)),
    clock(until - view.startedAt),
  ];

  // Keyed, so that the focus never stays on a button that has come to mean something else.
  const button = (label: string, work: Work) => (
    <ActButton key={label} label={label} action={action} work={(call) => work(call).finally(onChange)} />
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
          <StateBadge state={status} />
        </output>
        <small className="tc-end tc-clip">{figures.filter(Boolean).join(' · ')}</small>
        {!running &&
          status !== 'completed' &&
          button(text.resume, async (call) =>
            spentBudgets(view).length > 0 ? setRaising(true) : call('run.resume', act),
          )}
        {(running || status === 'paused') && button(text.cancelRun, (call) => call('run.cancel', { run }))}
      </header>
      <p className="tc-muted tc-clamp" title={view.mission}>
        {view.mission}
      </p>
      <Failure problem={action.problem} />
      {view.reason && <Notice tone={status === 'failed' ? 'error' : 'warning'}>{text.reason(view.reason)}</Notice>}
      {view.plan?.source === 'fallback' && <Notice title={text.declaredOrder}>{view.plan.reason}</Notice>}
      {status !== 'cancelled' && <Requests view={view} act={act} onChange={onChange} />}
      <RoleGraph
        label={text.graph}
        size={NODE}
        links={linksOf(view)}
        nodes={roles.map((role) => ({
          id: role.name,
          state: stateOf(role, view),
          content: <RoleNode role={role} state={stateOf(role, view)} now={until} />,
        }))}
        selected={member?.name}
        onSelect={setPicked}
      />
      {shown && (
        <RoleDetail
          key={shown.name}
          view={view}
          role={shown}
          instances={member?.instances}
          now={until}
          onPick={setPicked}
        >
          {status !== 'completed' && button(text.switchModel, async () => setSwitching(member?.name))}
          {running &&
            (shown.status === 'running' || shown.status === 'pending') &&
            button(text.cancelRole, (call) => call('run.cancel', { run, role: shown.name }))}
        </RoleDetail>
      )}
      {running && shown?.status === 'running' && (
        <Talk
          key={`to ${shown.name}`}
          run={run}
          label={text.messageTo(shown.name)}
          send={(call, text) => call('run.tell', { ...act, role: shown.name, text })}
          onSent={onChange}
        />
      )}
      <Checks checks={view.checks} />
      <Changes view={view} act={act} onChange={onChange} />
      <Fold title={text.history}>{() => <Log run={run} seen={view.updatedAt} status={status} />}</Fold>
      {(status === 'completed' || status === 'failed') && (
        <Talk
          run={run}
          label={text.followUp}
          send={(call, message) => call('run.resume', { ...act, message })}
          onSent={onChange}
        />
      )}
      <footer className="tc-row">
        <small className="tc-grow">
          {text.run} <code>{run}</code>
        </small>
        {button(text.report, async (call) => download(`${run}.html`, await call('run.report', { run })))}
      </footer>
      {raising && <BudgetDialog view={view} act={act} onClose={closeDialog} />}
      {switching && <SwitchModelDialog view={view} act={act} role={switching} onClose={closeDialog} />}
    </>
  );
}
