import { useEffect, useState } from 'react';
import type { ShownEntry } from '#contract';
import { Button } from '../harness.ts';
import { Badge, type Tone } from '../kit/Badge.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Markup } from '../kit/Markup.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useLogText } from '../text/log.ts';

interface Props {
  run: string;
  /** Without one, it is the history of the run. */
  role?: string;
  /** These two change when the journal has grown. */
  seen: number;
  status: string;
}

const TONES: Record<string, Tone> = {
  pass: 'green',
  passed: 'green',
  approved: 'green',
  completed: 'green',
  revise: 'amber',
  paused: 'amber',
  failed: 'red',
  rejected: 'red',
};

/** A transcript. Only what is new in the journal is asked for. */
export function Log({ run, role, seen, status }: Props) {
  const text = useLogText();
  const [{ earlier, from }, setRead] = useState({ earlier: [] as ShownEntry[], from: 0 });
  const part = useQuery('run.log', { run, role, from });
  const { entries = [], next = from, isCut = false } = (part.isCurrent && part.value) || {};
  const all = [...earlier, ...entries];
  const readOn = () => (next > from ? setRead({ earlier: all, from: next }) : part.reload());
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are the reasons to ask again
  useEffect(() => void (isCut || readOn()), [seen, status]);

  const rounds = new Map<string, number>();
  const roundOf = (role: string) => rounds.set(role, (rounds.get(role) ?? 0) + 1).get(role) ?? 1;
  return (
    <Loaded query={part}>
      {() => (
        <ol className="tc-steps">
          {all.map(({ at, role, kind, state, html }, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list only grows
            <li key={position}>
              <p className="tc-row">
                <strong className="tc-clip">{role || text.run}</strong>
                <span>{kind === 'verdict' ? text.round(roundOf(role)) : text.kind(kind)}</span>
                {state && <Badge tone={TONES[state]}>{text.state(state)}</Badge>}
                <small className="tc-end">{new Date(at).toLocaleTimeString()}</small>
              </p>
              <Markup html={html} />
            </li>
          ))}
          {all.length === 0 && <li className="tc-muted">{text.empty}</li>}
          {isCut && (
            <li>
              <Button size="sm" onClick={readOn}>
                {text.more}
              </Button>
            </li>
          )}
        </ol>
      )}
    </Loaded>
  );
}
