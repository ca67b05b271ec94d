import { Button } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { Fold } from '../kit/Fold.tsx';
import { useAction } from '../kit/useAction.ts';
import { useTeamsText } from '../text/teams.ts';

export function DeletedTeams({ ids, onRestored }: { ids: string[]; onRestored(): void }) {
  const text = useTeamsText();
  const action = useAction();
  return (
    <Fold title={text.deletedBuiltIns} status={text.teamCount(ids.length)}>
      <Failure problem={action.problem} />
      {ids.map((id) => (
        <div key={id} className="tc-row">
          <code className="tc-grow">{id}</code>
          <Button
            variant="outline"
            size="sm"
            aria-label={text.restoreNamed(id)}
            onClick={() => action.run((call) => call('team.restore', { id }).finally(onRestored))}
          >
            {text.restore}
          </Button>
        </div>
      ))}
    </Fold>
  );
}
