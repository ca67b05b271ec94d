import { Button } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { Notice } from '../kit/Notice.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useEditorText } from '../text/editor.ts';

/** The stored override that outranks a role's model, or without `role`, the team's. */
export function Override({ team: id, role }: { team: string | undefined; role?: string }) {
  const text = useEditorText();
  const action = useAction();
  const stored = useQuery('team.overrides', { id });
  const route = role ? new Map(Object.entries(stored.value?.overrides ?? {})).get(role) : stored.value?.default;
  if (!id || !route) return null;
  const drop = () => action.run((call) => call('team.drop-override', { id, role }).finally(stored.reload));
  return (
    <>
      <Notice
        tone="warning"
        actions={
          <Button variant="outline" size="sm" onClick={drop}>
            {text.dropOverride}
          </Button>
        }
      >
        {role ? text.overridden(route) : text.defaultOverridden(route)}
      </Notice>
      <Failure problem={action.problem} />
    </>
  );
}
