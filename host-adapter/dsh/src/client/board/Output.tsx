import type { RoleView } from '#contract';
import { Loaded } from '../kit/Loaded.tsx';
import { Markup } from '../kit/Markup.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useBoardText } from '../text/board.ts';

/** The view cuts long outputs, so the whole is asked for. */
export function Output({ run, role }: { run: string; role: RoleView }) {
  const text = useBoardText();
  const output = useQuery('run.output', { run, role: role.name, ended: [role.status, role.attempts.at(-1)?.endedAt] });
  return <Loaded query={output}>{(html) => <Markup label={text.output} html={html} />}</Loaded>;
}
