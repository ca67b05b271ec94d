import type { ReactNode } from 'react';
import type { RoleView, View } from '#contract';
import { Badge } from '../kit/Badge.tsx';
import { Fold } from '../kit/Fold.tsx';
import { useBoardText } from '../text/board.ts';
import { Checks } from './Changes.tsx';
import { clock, money, worked } from './figures.ts';
import { Instances } from './Instances.tsx';
import { Log } from './Log.tsx';
import { Output } from './Output.tsx';
import { StateBadge } from './StateBadge.tsx';
import { stateOf } from './shape.ts';
import { useRoleName } from './useRoleName.ts';

interface Props {
  view: View;
  role: RoleView;
  /** Its own, or if it is one, its fellows. */
  instances: RoleView[] | undefined;
  now: number;
  onPick(name: string): void;
  /** Buttons. */
  children: ReactNode;
}

export function RoleDetail({ view, role, instances, now, onPick, children }: Props) {
  const text = useBoardText();
  const name = useRoleName(role.name);
  const { route, servedModel, usage, attempts, failures } = role;
  const substituted = servedModel && !route?.split('$')[0]?.endsWith(`/${servedModel}`);

  return (
    <section className="tc-stack" aria-label={name}>
      <header className="tc-row">
        <h4 className="tc-clip">{name}</h4>
        <StateBadge state={stateOf(role, view)} />
        {role.verdict && <Badge>{text.verdicts[role.verdict]}</Badge>}
        <small className="tc-grow tc-clip">{role.waitsFor && text.waitsFor(role.waitsFor)}</small>
        {children}
      </header>
      <dl className="tc-facts">
        <dt>{text.model}</dt>
        <dd className="tc-row tc-wrap">
          {route && <code>{route}</code>}
          <Badge tone={role.routeSource === 'fallback' ? 'amber' : 'plain'}>{text.sources[role.routeSource]}</Badge>
          {substituted && <small>{text.servedAs(servedModel)}</small>}
          {role.nextRoute && view.status !== 'completed' && <small>{text.next(role.nextRoute)}</small>}
        </dd>
        {failures.length > 0 && (
          <>
            <dt>{text.failovers}</dt>
            <dd>
              <ol>
                {failures.map(({ at, route, message, then }) => (
                  <li key={`${at} ${route}`}>
                    <code>{route}</code> <span className="tc-muted">{message}</span>
                    {` → ${text.consequences[then]}`}
                  </li>
                ))}
              </ol>
            </dd>
          </>
        )}
        {attempts.length > 0 && (
          <>
            <dt>{text.tokens}</dt>
            <dd>{text.inOut(usage.input.toLocaleString('en'), usage.output.toLocaleString('en'))}</dd>
            <dt>{text.time}</dt>
            <dd>
              {clock(worked(role, now))}
              {attempts.length > 1 && ` · ${text.attempts(attempts.length)}`}
            </dd>
          </>
        )}
        {role.cost !== null && (
          <>
            <dt>{text.cost}</dt>
            <dd>{money(role)}</dd>
          </>
        )}
        {role.doing && (
          <>
            <dt>{text.doing}</dt>
            <dd className="tc-clip">{text.act(role.doing)}</dd>
          </>
        )}
        {role.task && (
          <>
            <dt>{text.task}</dt>
            <dd className="tc-task">{role.task}</dd>
          </>
        )}
      </dl>
      {instances && <Instances instances={instances} shown={role.name} onPick={onPick} />}
      <Checks checks={role.checks} />
      {role.proposal && (
        <section className="tc-prose" aria-label={text.proposal}>
          {role.proposal}
        </section>
      )}
      {role.reason && <p className="tc-muted">{role.reason}</p>}
      {role.output && <Output run={view.run} role={role} />}
      {(attempts.length > 0 || role.instances) && (
        <Fold title={text.transcript}>
          {() => <Log run={view.run} role={role.name} seen={view.updatedAt} status={view.status} />}
        </Fold>
      )}
    </section>
  );
}
