import { useState } from 'react';
import { useVisit } from '../kit/useVisit.ts';
import { EntryEditor } from './EntryEditor.tsx';
import { EntryFileEditor } from './EntryFileEditor.tsx';
import { RosterList } from './RosterList.tsx';

export type Place = { page: 'list' } | { page: 'form'; id?: string } | { page: 'file'; id: string };

export function RosterPage() {
  const { place, key, go, amend } = useVisit<Place>('roster', { page: 'list' });
  const [search, setSearch] = useState('');
  const shared = { draftKey: key, onBack: () => go({ page: 'list' }) };
  if (place.page === 'list') return <RosterList search={search} onSearch={setSearch} go={go} />;
  if (place.page === 'file') return <EntryFileEditor key={key} id={place.id} {...shared} />;
  return <EntryEditor key={key} id={place.id} onSaved={(id) => amend({ page: 'form', id })} {...shared} />;
}
