import { useState } from 'react';
import { useKept } from '../kit/useKept.ts';
import { type Filter, SkillList } from './SkillList.tsx';
import { SkillView } from './SkillView.tsx';

export function SkillsPage() {
  const [name, open] = useKept<string | undefined>('skills.open', undefined);
  const [filter, setFilter] = useState<Filter>({ search: '', origin: 'all' });
  return name === undefined ? (
    <SkillList filter={filter} onFilter={setFilter} onOpen={open} />
  ) : (
    <SkillView key={name} name={name} onOpen={open} />
  );
}
