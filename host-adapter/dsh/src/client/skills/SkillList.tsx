import { useState } from 'react';
import type { SkillOrigin } from '#contract';
import { TrashIcon } from '../harness.ts';
import { Card } from '../kit/Card.tsx';
import { Chips } from '../kit/Chips.tsx';
import { Empty } from '../kit/Empty.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { containing } from '../kit/lists.ts';
import { Paged } from '../kit/Paged.tsx';
import { SearchBox } from '../kit/SearchBox.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { useCommonText } from '../text/common.ts';
import { useSkillsText } from '../text/skills.ts';
import { DeleteSkillDialog } from './DeleteSkillDialog.tsx';
import { ImportSkills } from './ImportSkills.tsx';
import { SkillBadges } from './SkillBadges.tsx';

/** The page shows the home, which has no skill of a project's. */
const ORIGINS = ['builtin', 'custom', 'override'] as const;

export interface Filter {
  search: string;
  origin: SkillOrigin | 'all';
}

interface Props {
  filter: Filter;
  onFilter(filter: Filter): void;
  onOpen(name: string): void;
}

export function SkillList({ filter: { search, origin }, onFilter, onOpen }: Props) {
  const text = useSkillsText();
  const common = useCommonText();
  const library = useQuery('skill.list', {});

  const [deleting, setDeleting] = useState<string>();
  const skills = library.value ?? [];
  const ofOrigin = skills.filter((skill) => origin === 'all' || skill.origin === origin);
  const matches = containing(search, ofOrigin, ({ name, description }) => [name, description]);

  return (
    <>
      <p className="tc-muted">{text.intro}</p>
      <SearchBox
        label={text.search}
        value={search}
        count={library.value && common.count(matches.length, skills.length)}
        onChange={(search) => onFilter({ search, origin })}
      />
      <ImportSkills onImported={library.reload}>
        <Chips
          label={text.origin}
          options={[['all', text.all], ...ORIGINS.map((one): [SkillOrigin, string] => [one, text.origins[one]])]}
          value={origin}
          onChange={(origin) => onFilter({ search, origin })}
        />
      </ImportSkills>
      <Loaded query={library}>
        {() =>
          matches.length === 0 ? (
            <Empty title={text.noMatch} />
          ) : (
            <Paged items={matches}>
              {(shown) => (
                <ul className="tc-cards">
                  {shown.map((skill) => (
                    <Card
                      key={skill.name}
                      title={skill.name}
                      badges={<SkillBadges skill={skill} />}
                      description={skill.description}
                      detail={<small>{text.roleCount(skill.assignments.length)}</small>}
                      actions={
                        <IconButton
                          icon={TrashIcon}
                          label={common.deleteNamed(skill.name)}
                          onClick={() => setDeleting(skill.name)}
                        />
                      }
                      onOpen={() => onOpen(skill.name)}
                    />
                  ))}
                </ul>
              )}
            </Paged>
          )
        }
      </Loaded>
      {deleting && (
        <DeleteSkillDialog name={deleting} onDeleted={library.reload} onClose={() => setDeleting(undefined)} />
      )}
    </>
  );
}
