import { useState } from 'react';
import type { View } from '#contract';
import type { Call } from '../harness.ts';
import { Chips } from '../kit/Chips.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { RouteField } from '../role/RouteField.tsx';
import { useProviders } from '../role/useProviders.ts';
import { useBoardText } from '../text/board.ts';
import type { Act } from './acts.ts';
import { lacksRoute, overrideKey, rolesOf } from './shape.ts';
import { useRoleName } from './useRoleName.ts';

interface Props {
  view: View;
  act: Act;
  role: string;
  onClose(): void;
}

type Reach = 'role' | 'all' | 'team';

export function SwitchModelDialog({ view, act, role, onClose }: Props) {
  const text = useBoardText();
  const name = useRoleName(role);
  const providers = useProviders();
  const isStuck = rolesOf(view).some(lacksRoute);
  const [route, setRoute] = useState<string>();
  const [reach, setReach] = useState<Reach>(isStuck ? 'all' : 'role');
  const resumes = isStuck && view.status === 'paused';

  async function apply(call: Call) {
    const whose = reach === 'all' ? undefined : overrideKey(role);
    await call('run.route', { run: act.run, role: whose, route, span: reach === 'team' ? 'team' : 'run' });
    if (resumes) await call('run.resume', act);
  }

  return (
    <ConfirmDialog
      title={text.switchTitle(name)}
      verb={resumes ? text.applyAndResume : text.apply}
      onConfirm={apply}
      onClose={onClose}
    >
      <RouteField label={text.model} providers={providers} blank={text.noOverride} value={route} onChange={setRoute} />
      <Chips
        label={text.reach}
        options={Object.entries(text.reaches) as [Reach, string][]}
        value={reach}
        onChange={setReach}
      />
      <small>{text.reachHints[reach]}</small>
    </ConfirmDialog>
  );
}
