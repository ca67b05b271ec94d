import { Badge, type Tone } from '../kit/Badge.tsx';
import { useBoardText } from '../text/board.ts';
import type { RoleState } from './shape.ts';

const TONES: Partial<Record<RoleState | 'paused', Tone>> = {
  running: 'blue',
  completed: 'green',
  failed: 'red',
  asking: 'amber',
  questioning: 'amber',
  paused: 'amber',
};

export function StateBadge({ state }: { state: RoleState | 'paused' }) {
  return <Badge tone={TONES[state]}>{useBoardText().states[state]}</Badge>;
}
