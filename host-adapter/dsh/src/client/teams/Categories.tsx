import { useState } from 'react';
import type { TeamGroup } from '#contract';
import type { Call } from '../harness.ts';
import { Button, ChevronDownIcon, ChevronUpIcon, TrashIcon } from '../harness.ts';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { Empty } from '../kit/Empty.tsx';
import { Failure } from '../kit/Failure.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Subpage } from '../kit/Subpage.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useCommonText } from '../text/common.ts';
import { useTeamsText } from '../text/teams.ts';

export function Categories({ onBack }: { onBack(): void }) {
  const text = useTeamsText();
  const common = useCommonText();
  const listing = useQuery('team.list', { search: '', limit: 0 });
  const action = useAction();
  const [newName, setNewName] = useState('');
  const [deleting, setDeleting] = useState<TeamGroup>();
  const change = (work: (call: Call) => Promise<unknown>) =>
    action.runAnyway((call) => work(call).finally(listing.reload));
  const move = (id: string, position: number) => change((call) => call('category.move', { id, position }));

  return (
    <Subpage title={text.categories} onBack={onBack}>
      <p className="tc-muted">{text.categoriesHint}</p>
      <form
        className="tc-row"
        onSubmit={(event) => {
          event.preventDefault();
          action.run((call) =>
            call('category.create', { name: newName })
              .then(() => setNewName(''))
              .finally(listing.reload),
          );
        }}
      >
        <input
          className="tc-input"
          aria-label={text.newCategory}
          placeholder={text.newCategory}
          value={newName}
          onChange={(event) => {
            action.clear();
            setNewName(event.target.value);
          }}
        />
        <Button type="submit" variant="primary" disabled={!newName}>
          {common.add}
        </Button>
      </form>
      <Failure problem={action.problem} />
      <Loaded query={listing}>
        {({ categories }) =>
          categories.length === 0 ? (
            <Empty title={text.noCategories} />
          ) : (
            <ol className="tc-rows">
              {categories.map(({ id, name, count }, position) => (
                <li key={id} className="tc-row" aria-label={name}>
                  <input
                    className="tc-input tc-grow"
                    aria-label={text.categoryName(name)}
                    defaultValue={name}
                    onKeyDown={({ key, nativeEvent, currentTarget }) =>
                      key === 'Enter' && !nativeEvent.isComposing && currentTarget.blur()
                    }
                    onBlur={({ target }) =>
                      target.value !== name &&
                      change((call) =>
                        call('category.rename', { id, name: target.value }).catch((error) => {
                          target.value = name;
                          throw error;
                        }),
                      )
                    }
                  />
                  <small className="tc-tally">{text.teamCount(count)}</small>
                  <IconButton
                    icon={ChevronUpIcon}
                    label={common.moveUp(name)}
                    disabled={position === 0}
                    onClick={() => move(id, position - 1)}
                  />
                  <IconButton
                    icon={ChevronDownIcon}
                    label={common.moveDown(name)}
                    disabled={position === categories.length - 1}
                    onClick={() => move(id, position + 1)}
                  />
                  <IconButton
                    icon={TrashIcon}
                    label={common.deleteNamed(name)}
                    onClick={() => setDeleting({ id, name, count })}
                  />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {deleting && (
        <ConfirmDialog
          title={common.deleteTitle(deleting.name)}
          verb={common.delete}
          danger
          onConfirm={(call) => call('category.delete', { id: deleting.id }).finally(listing.reload)}
          onClose={() => setDeleting(undefined)}
        >
          <p>{text.deleteCategoryBody}</p>
        </ConfirmDialog>
      )}
    </Subpage>
  );
}
