import { Checkbox } from '../kit/Checkbox.tsx';
import { Fold } from '../kit/Fold.tsx';
import { Notice } from '../kit/Notice.tsx';
import { SaveBar } from '../kit/SaveBar.tsx';
import { SelectField } from '../kit/SelectField.tsx';
import { TextField } from '../kit/TextField.tsx';
import type { Draft } from '../kit/useDraft.ts';
import { useQuery } from '../kit/useQuery.ts';
import { RouteField } from '../role/RouteField.tsx';
import { useProviders } from '../role/useProviders.ts';
import { useEditorText } from '../text/editor.ts';
import { forPage, useProblemText } from '../text/problems.ts';
import { useRoleText } from '../text/role.ts';
import { useTeamsText } from '../text/teams.ts';
import { Fallbacks } from './Fallbacks.tsx';
import { MetadataFields } from './MetadataFields.tsx';
import { Override } from './Override.tsx';
import { Roles } from './Roles.tsx';
import { type Sheet, teamOf } from './sheet.ts';
import type { Opened } from './TeamEditor.tsx';

export function TeamForm({ sheet, draft }: { sheet: Sheet; draft: Draft<Opened> }) {
  const text = useEditorText();
  const teams = useTeamsText();
  const role = useRoleText();
  const say = useProblemText();
  const providers = useProviders();
  const categories = useQuery('team.list', { search: '', limit: 0 }).value?.categories ?? [];
  const { team, renamed } = teamOf(sheet);
  const findings = useQuery('team.check', { draft: team, renamed });
  const id = draft.state?.base.preset?.id;
  const untouched = !draft.dirty && !draft.state?.base.preset;
  const { faults = [], warnings = [] } = (!untouched && findings.value) || {};
  const messages = findings.problem ? [say(findings.problem)] : [...faults.map(say), ...warnings.map(forPage)];
  const edit = (change: Partial<Sheet>) => draft.edit({ ...sheet, ...change });

  return (
    <>
      <div className="tc-columns">
        <TextField label={text.teamName} value={sheet.name} onChange={(name) => edit({ name })} />
        <SelectField
          label={teams.category}
          blank={teams.noCategory}
          options={categories.map(({ id, name }) => [id, name])}
          value={sheet.category}
          onChange={(category) => edit({ category })}
        />
      </div>
      <TextField
        label={text.purpose}
        rows={1}
        value={sheet.description}
        onChange={(description) => edit({ description })}
      />
      <Override team={id} />
      <Roles id={id} sheet={sheet} providers={providers} faults={faults} onChange={edit} />
      <Fold title={text.defaultModel} status={sheet.model ?? text.conversationsModel}>
        <RouteField
          label={role.model}
          providers={providers}
          blank={text.conversationsModel}
          value={sheet.model}
          onChange={(model) => edit({ model })}
        />
        <Fallbacks providers={providers} value={sheet.fallback} onChange={(fallback) => edit({ fallback })} />
      </Fold>
      <Checkbox
        checked={sheet.projectInstructions !== false}
        onChange={(on) => edit({ projectInstructions: on ? undefined : false })}
      >
        {text.projectInstructions}
      </Checkbox>
      <MetadataFields value={sheet.metadata} onChange={(metadata) => edit({ metadata })} />
      <SaveBar draft={draft}>{messages.length > 0 && <Notice tone="warning" items={messages} />}</SaveBar>
    </>
  );
}
