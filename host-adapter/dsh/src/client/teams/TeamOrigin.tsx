import type { Preset } from '#contract';
import { Badge } from '../kit/Badge.tsx';
import { useTeamsText } from '../text/teams.ts';

const TONES = { builtin: 'blue', edited: 'amber', custom: 'purple', project: 'green' } as const;

export function TeamOrigin({ origin }: { origin: Preset['origin'] }) {
  return <Badge tone={TONES[origin]}>{useTeamsText().origins[origin]}</Badge>;
}
