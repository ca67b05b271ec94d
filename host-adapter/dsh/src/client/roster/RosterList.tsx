import { useState } from 'react';
import { Button, PlusIcon, TrashIcon } from '../harness.ts';
import { Badge } from '../kit/Badge.tsx';
import { Card } from '../kit/Card.tsx';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { containing } from '../kit/lists.ts';
import { Notice } from '../kit/Notice.tsx';
import { Paged } from '../kit/Paged.tsx';
import { SearchBox } from '../kit/SearchBox.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useCommonText } from '../text/common.ts';
import { useProblemText } from '../text/problems.ts';
import { useRosterText } from '../text/roster.ts';
import type { Place } from './RosterPage.tsx';

interface Props {
  search: string;
  onSearch(search: string): void;
  go(place: Place): void;
}

export function RosterList({ search, onSearch, go }: Props) {
  const text = useRosterText();
  const common = useCommonText();
  const roster = useQuery('roster.list', {});
  const say = useProblemText();
  const onOpen = (id?: string) => go({ page: 'form', id });
  const [deleting, setDeleting] = useState<{ id: string; revision?: string }>();
  const { subagents = [], diagnostics = [] } = roster.value ?? {};
  const matches = containing(search, subagents, ({ id, description }) => [id, description]);
  const broken = diagnostics.filter(({ severity, opens }) => severity === 'error' && opens);
  const warnings = diagnostics.filter((diagnostic) => !broken.includes(diagnostic));
  const bin = (id: string, revision?: string) => (
    <IconButton icon={TrashIcon} label={common.deleteNamed(id)} onClick={() => setDeleting({ id, revision })} />
  );

  return (
    <>
      <p className="tc-muted">{text.intro}</p>
      <div className="tc-row">
        <SearchBox
          label={text.search}
          value={search}
          count={roster.value && common.count(matches.length, subagents.length)}
          onChange={onSearch}
        />
        <Button variant="primary" icon={<PlusIcon />} onClick={() => onOpen()}>
          {text.newEntry}
        </Button>
      </div>
      {warnings.length > 0 && <Notice tone="warning" items={warnings.map(({ message }) => message)} />}
      <Loaded query={roster}>
        {() => (
          <Paged items={matches}>
            {(shown) => (
              <ul className="tc-cards">
                {broken.map(({ id, file, message }) => (
                  <Card
                    key={file}
                    title={id}
                    badges={<Badge tone="red">{common.broken}</Badge>}
                    detail={<span className="tc-muted tc-lines">{say({ code: 'invalid-yaml', message })}</span>}
                    actions={bin(id)}
                    onOpen={() => go({ page: 'file', id })}
                  />
                ))}
                {shown.map(({ id, revision, description, provider, model, enabled, backgroundMode }) => (
                  <Card
                    key={id}
                    title={id}
                    badges={
                      <>
                        {enabled === false && <Badge tone="amber">{text.disabled}</Badge>}
                        {backgroundMode === 'continuable' && <Badge tone="blue">{text.continuable}</Badge>}
                        {(provider || model) && <Badge>{[provider, model].filter(Boolean).join('/')}</Badge>}
                      </>
                    }
                    description={description}
                    actions={bin(id, revision)}
                    onOpen={() => onOpen(id)}
                  />
                ))}
              </ul>
            )}
          </Paged>
        )}
      </Loaded>
      {roster.value &&
        matches.length + broken.length === 0 &&
        (search ? <Empty title={text.noMatch} /> : <Empty title={text.emptyTitle} hint={text.emptyHint} />)}
      {deleting && (
        <ConfirmDialog
          title={common.deleteTitle(deleting.id)}
          verb={common.delete}
          danger
          onConfirm={(call) => call('roster.delete', deleting).finally(roster.reload)}
          onClose={() => setDeleting(undefined)}
        >
          <p>{text.deleteBody}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
