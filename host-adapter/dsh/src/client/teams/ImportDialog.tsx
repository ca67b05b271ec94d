import { useEffect, useState } from 'react';
import type { CollisionChoice } from '#contract';
import { Badge } from '../kit/Badge.tsx';
import { Chips } from '../kit/Chips.tsx';
import { Coming } from '../kit/Coming.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { forPage } from '../text/problems.ts';
import { useTeamsText } from '../text/teams.ts';

interface Props {
  file: string;
  content: string;
  onImported(id: string): void;
  onClose(): void;
}

/** Shows what an import would do, from a dry run of it with the choices made so far. */
export function ImportDialog({ file, content, onImported, onClose }: Props) {
  const text = useTeamsText();
  const [chosen, setOnCollision] = useState<CollisionChoice>('replace');
  const [isAmbiguous, setAmbiguous] = useState(false);
  const onCollision = isAmbiguous ? 'rename' : chosen;
  const [choices, setChoices] = useState(new Map<string, CollisionChoice>());
  const request = { file, text: content, onCollision, roles: Object.fromEntries(choices) };
  const preview = useQuery('team.import', { ...request, dryRun: true });
  const refusal = preview.problem?.code;
  useEffect(() => setAmbiguous((was) => was || refusal === 'ambiguous-team'), [refusal]);
  const revision = preview.value?.collision?.revision;
  const options = Object.entries(text.choices) as [CollisionChoice, string][];

  return (
    <ConfirmDialog
      title={text.importTitle(file)}
      verb={text.import}
      disabled={!preview.isCurrent}
      onConfirm={(call) =>
        call('team.import', { ...request, revision })
          .then(({ id }) => onImported(id))
          .finally(preview.reload)
      }
      onClose={onClose}
    >
      <Loaded query={preview}>
        {({ name, action, collision, roles, warnings, before, team }) => (
          <>
            <div>
              <h3>{name}</h3>
              <p className="tc-muted tc-clamp">{team.description}</p>
            </div>
            {isAmbiguous && <Notice>{text.ambiguous}</Notice>}
            {collision && !isAmbiguous && (
              <div className="tc-row tc-approval">
                <span className="tc-grow">{text.collision(collision.name)}</span>
                <Chips
                  label={text.whenTaken(collision.name)}
                  options={options}
                  value={onCollision}
                  onChange={setOnCollision}
                />
              </div>
            )}
            {action === 'unchanged' && <Notice>{text.unchanged}</Notice>}
            {action === 'replaced' && <Coming before={before} after={team} />}
            {roles.map(({ key, name, action }) => {
              const role =
                key === '@captain' && action !== 'renamed'
                  ? team.captain
                  : team.members.find((member) => member.name === name);
              const collides = collision && onCollision === 'replace' && ['replaced', 'renamed'].includes(action);
              return (
                <div key={key} className="tc-import-role">
                  <Fold title={name}>
                    {role?.description && <p>{role.description}</p>}
                    <p className="tc-prose">{role?.prompt || text.noPrompt}</p>
                    {role?.task && <p className="tc-prose">{role.task}</p>}
                  </Fold>
                  {collides ? (
                    <Chips
                      label={text.whenTaken(key)}
                      options={options}
                      value={choices.get(key) ?? 'replace'}
                      onChange={(choice) => setChoices(new Map(choices).set(key, choice))}
                    />
                  ) : (
                    <Badge tone={action === 'kept' ? 'plain' : 'green'}>{text.roleActions[action]}</Badge>
                  )}
                </div>
              );
            })}
            {warnings.length > 0 && <Notice tone="warning" items={warnings.map(forPage)} />}
            <small>{text.importHint}</small>
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
