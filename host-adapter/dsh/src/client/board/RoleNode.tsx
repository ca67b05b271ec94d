import type { RoleView } from '#contract';
import { StateDot } from '../harness.ts';
import { Swatch } from '../kit/Swatch.tsx';
import { useBoardText } from '../text/board.ts';
import { clock, tokens, worked } from './figures.ts';
import type { RoleState } from './shape.ts';
import { useRoleName } from './useRoleName.ts';

const DOTS: Partial<Record<RoleState, 'ongoing' | 'done' | 'error' | 'warning'>> = {
  running: 'ongoing',
  completed: 'done',
  failed: 'error',
  asking: 'warning',
  questioning: 'warning',
};

export function RoleNode({ role, state, now }: { role: RoleView; state: RoleState; now: number }) {
  const text = useBoardText();
  const name = useRoleName(role.name);
  const dot = DOTS[state];
  const waits = role.waitsFor ? text.waitsFor(role.waitsFor) : role.doing && text.act(role.doing);
  const spent = role.attempts.length > 0 && `${clock(worked(role, now))} · ${text.tokenCount(tokens(role.usage))}`;
  return (
    <>
      <span className="tc-row">
        <strong className="tc-clip tc-grow" title={name}>
          {name}
        </strong>
        {role.color && <Swatch color={role.color} />}
      </span>
      <span className="tc-row tc-state">
        {dot && <StateDot state={dot} />}
        <span className="tc-clip">
          {text.states[state]}
          {role.instances?.length ? ` ×${role.instances.length}` : ''}
        </span>
      </span>
      <span className="tc-muted tc-clip tc-fine" title={text.sources[role.routeSource]} data-source={role.routeSource}>
        {role.route?.replace(/^[^/]*\//, '') ?? text.sources[role.routeSource]}
      </span>
      <span className="tc-muted tc-clip tc-fine" title={waits || undefined}>
        {waits || spent || '–'}
      </span>
    </>
  );
}
