import type { Subagent } from '#contract';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Chips } from '../kit/Chips.tsx';
import { Fold } from '../kit/Fold.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { TextField } from '../kit/TextField.tsx';
import { ToolPolicy } from '../role/ToolPolicy.tsx';
import { useProviders } from '../role/useProviders.ts';
import { useRoleText } from '../text/role.ts';
import { useRosterText } from '../text/roster.ts';

export function EntryFields({ entry, onChange }: { entry: Subagent; onChange(change: Partial<Subagent>): void }) {
  const text = useRosterText();
  const role = useRoleText();
  const providers = useProviders();
  const models = providers.filter(({ id }) => !entry.provider || id === entry.provider).flatMap(({ models }) => models);
  const efforts = models.find(({ id }) => id === entry.model)?.reasoning?.efforts ?? [];
  const bind = (key: 'provider' | 'model' | 'reasoningEffort' | 'subagentProvider' | 'persona') => ({
    value: entry[key],
    onChange: (value: string) => onChange({ [key]: value || undefined }),
  });

  return (
    <>
      <TextField
        label={text.description}
        hint={text.descriptionHint}
        rows={2}
        value={entry.description}
        onChange={(description) => onChange({ description })}
      />
      <TextField label={role.prompt} hint={role.promptHint} rows={4} {...bind('persona')} />
      <div className="tc-columns">
        <TextField label={text.provider} placeholder={text.callers} suggestions={providers} {...bind('provider')} />
        <TextField label={role.model} placeholder={text.callers} suggestions={models} {...bind('model')} />
        <TextField
          label={role.effort}
          placeholder={role.defaultEffort}
          suggestions={efforts}
          {...bind('reasoningEffort')}
        />
      </div>
      <div className="tc-row">
        <Checkbox checked={entry.enabled !== false} onChange={(on) => onChange({ enabled: on ? undefined : false })}>
          {text.enabled}
        </Checkbox>
        <span className="tc-end" />
        <Chips
          label={text.mode}
          options={[
            ['one-shot', text.oneShot],
            ['continuable', text.continuable],
          ]}
          value={entry.backgroundMode ?? 'one-shot'}
          onChange={(backgroundMode) => onChange({ backgroundMode })}
        />
      </div>
      <ToolPolicy
        value={entry.toolFilter ?? {}}
        onChange={(filter) => onChange({ toolFilter: filter.allow || filter.deny ? filter : undefined })}
      />
      <Fold title={text.limits}>
        <div className="tc-columns">
          <NumberField
            label={role.maxTokens}
            placeholder={role.inherited}
            value={entry.maxTokens}
            onChange={(maxTokens) => onChange({ maxTokens })}
          />
          <NumberField
            label={text.maxDepth}
            placeholder={role.inherited}
            value={entry.maxDepth}
            onChange={(maxDepth) => onChange({ maxDepth })}
          />
          <TextField label={text.transport} placeholder="spawn" {...bind('subagentProvider')} />
        </div>
      </Fold>
    </>
  );
}
