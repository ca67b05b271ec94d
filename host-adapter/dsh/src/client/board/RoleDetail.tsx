import type { ReactNode } from 'react';
import type { RoleView, View } from '#contract';
import { Button } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { useBoardText } from '../text/board.ts';
import { Checks } from './Changes.tsx';
import { clock, worked } from './figures.ts';
import { StateBadge } from './StateBadge.tsx';
import { stateOf } from './shape.ts';
import { useRoleName } from './useRoleName.ts';

interface Props {
  view: View;
  role: RoleView;
  override: string | undefined;
  now: number;
  onSwitch(): void;
  /** More buttons. */
  children: ReactNode;
}

export function RoleDetail({ view, role, override, now, onSwitch, children }: Props) {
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
        {view.status !== 'completed' && (
          <Button variant="outline" size="sm" onClick={onSwitch}>
            {text.switchModel}
          </Button>
        )}
        {children}
      </header>
      <dl className="tc-facts">
        <dt>{text.model}</dt>
        <dd className="tc-row tc-wrap">
          {route && <code>{route}</code>}
          <Badge tone={role.routeSource === 'fallback' ? 'amber' : 'plain'}>{text.sources[role.routeSource]}</Badge>
          {substituted && <small>{text.servedAs(servedModel)}</small>}
          {override && override !== route && view.status !== 'completed' && <small>{text.next(override)}</small>}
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
        {role.doing && (
          <>
            <dt>{text.doing}</dt>
            <dd className="tc-clip">{role.doing}</dd>
          </>
        )}
        {role.instances && (
          <>
            <dt>{text.instances}</dt>
            <dd>
              {text.done(role.instances.filter(({ status }) => status === 'completed').length, role.instances.length)}
            </dd>
          </>
        )}
        {role.task && (
          <>
            <dt>{text.task}</dt>
            <dd className="tc-task">{role.task}</dd>
          </>
        )}
      </dl>
      <Checks checks={role.checks} />
      {role.proposal && (
        <section className="tc-prose" aria-label={text.proposal}>
          {role.proposal}
        </section>
      )}
      {role.reason && <p className="tc-muted">{role.reason}</p>}
      {role.output && (
        <section className="tc-prose" aria-label={text.output}>
          {role.output}
        </section>
      )}
    </section>
  );
}
