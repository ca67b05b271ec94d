import type { Blocker } from '#contract';
import { Button, type Call } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { useAction } from '../kit/useAction.ts';
import { forPage } from '../text/problems.ts';
import { useSkillsText } from '../text/skills.ts';

interface Props {
  name: string;
  blockers: Blocker[];
  /** Of conversations, by id. */
  titles: Record<string, string | undefined>;
  onChange(): void;
}

interface Holder {
  label: string;
  hint?: string;
  release?(call: Call): Promise<unknown>;
}

/** What holds a skill, each with the way to make it let go. */
export function Holders({ name, blockers, titles, onChange }: Props) {
  const text = useSkillsText();
  const action = useAction();

  function describe({ kind, holder, role = '', title = holder, conversation, canRelease, message }: Blocker): Holder {
    if (kind === 'role') {
      const release = (call: Call) => call('skill.unassign', { name, team: holder, role });
      return { label: `${title} › ${role === '@captain' ? text.captain : role}`, hint: text.releases.role, release };
    }
    if (conversation) {
      const release = (call: Call) => call('skill.dismiss', { conversation });
      return { label: text.holders.conversation(titles[conversation]), hint: text.releases.conversation, release };
    }
    if (kind === 'run') {
      const release = (call: Call) => call('skill.release', { name, run: holder });
      return {
        label: text.holders.run(title, holder),
        ...(canRelease ? { hint: text.releases.run, release } : { hint: text.releases.running }),
      };
    }
    if (kind === 'skill') return { label: text.holders.skill(holder) };
    return { label: kind === 'builtin' ? text.holders.builtin : forPage(message) };
  }

  // A run or a conversation holds it once, however many of its roles have it.
  const keyOf = ({ kind, holder, role, conversation }: Blocker) =>
    JSON.stringify(conversation ?? [kind, holder, kind === 'role' && role]);
  const holders = new Map(blockers.map((blocker) => [keyOf(blocker), describe(blocker)]));
  return (
    <>
      <strong>{text.blocked}</strong>
      <ul className="tc-rows">
        {[...holders].map(([key, { label, hint, release }]) => (
          <li key={key} className="tc-row" aria-label={label}>
            <span className="tc-grow">
              {label}
              <br />
              <small>{hint}</small>
            </span>
            {release && (
              <Button variant="outline" size="sm" onClick={() => action.run((call) => release(call).finally(onChange))}>
                {text.release}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Failure problem={action.problem} />
    </>
  );
}
