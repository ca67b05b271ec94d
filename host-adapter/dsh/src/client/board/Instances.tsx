import type { RoleView } from '#contract';
import { Paged } from '../kit/Paged.tsx';
import { useBoardText } from '../text/board.ts';
import { StateBadge } from './StateBadge.tsx';

interface Props {
  instances: RoleView[];
  shown: string;
  onPick(name: string): void;
}

/** Those that have failed come first. */
export function Instances({ instances, shown, onPick }: Props) {
  const text = useBoardText();
  const count = (status: RoleView['status']) => instances.filter((instance) => instance.status === status).length;
  const ordered = instances.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  return (
    <fieldset className="tc-instances" aria-label={text.instances}>
      <small>
        {text.instances}: {text.done(count('completed'), instances.length)}
      </small>
      <Paged items={ordered}>
        {(page) =>
          page.map(({ name, status, item }) => (
            <button
              key={name}
              type="button"
              className="tc-row"
              aria-pressed={name === shown}
              onClick={() => onPick(name)}
            >
              <strong>{name}</strong>
              <span className="tc-grow tc-clip tc-muted">{typeof item === 'string' ? item : JSON.stringify(item)}</span>
              <StateBadge state={status} />
            </button>
          ))
        }
      </Paged>
    </fieldset>
  );
}
