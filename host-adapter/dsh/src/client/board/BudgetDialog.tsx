import { useState } from 'react';
import type { Budget, View } from '#contract';
import { ConfirmDialog } from '../kit/ConfirmDialog.tsx';
import { NumberField } from '../kit/NumberField.tsx';
import { useBoardText } from '../text/board.ts';

export const spentBudgets = ({ budgetLeft }: View) =>
  (['tokens', 'money'] as const).filter((kind) => budgetLeft[kind] === 0);

/** Resumes a run that would pause again at once, unless it is given more. */
export function BudgetDialog({ view, onClose }: { view: View; onClose(): void }) {
  const text = useBoardText();
  const [budget, setBudget] = useState<Budget>({});
  const spent = spentBudgets(view);
  return (
    <ConfirmDialog
      title={text.budgetTitle}
      verb={text.resume}
      disabled={spent.some((kind) => (budget[kind] ?? 0) <= (view.budget[kind] ?? 0))}
      onConfirm={(call) => call('run.resume', { run: view.run, budget })}
      onClose={onClose}
    >
      <p>{view.reason}</p>
      {spent.map((kind) => (
        <NumberField
          key={kind}
          label={text.budgets[kind]}
          hint={text.budgetHint}
          fractions={kind === 'money'}
          value={budget[kind] ?? undefined}
          onChange={(amount) => setBudget({ ...budget, [kind]: amount })}
        />
      ))}
    </ConfirmDialog>
  );
}
