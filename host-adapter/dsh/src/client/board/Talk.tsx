import { Button, type Call } from '../harness.ts';
import { Failure } from '../kit/Failure.tsx';
import { TextField } from '../kit/TextField.tsx';
import { useAction } from '../kit/useAction.ts';
import { useKept } from '../kit/useKept.ts';
import { useBoardText } from '../text/board.ts';

interface Props {
  run: string;
  label: string;
  send(call: Call, text: string): Promise<unknown>;
  onSent(): void;
}

/** Takes a person's words. They stay in the field until they have arrived, even if the board shows another role meanwhile. */
export function Talk({ run, label, send, onSent }: Props) {
  const text = useBoardText();
  const action = useAction();
  const [words, setWords] = useKept(`words ${run} ${label}`, '');
  const isReady = !action.busy && words.trim() !== '';
  const submit = () =>
    isReady &&
    action.run((call) =>
      send(call, words)
        .then(() => setWords(''))
        .finally(onSent),
    );
  return (
    <form
      className="tc-talk"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <TextField
        label={label}
        value={words}
        onChange={(typed) => {
          action.clear();
          setWords(typed);
        }}
      />
      <Button variant="outline" size="sm" disabled={!isReady} onClick={submit}>
        {text.send}
      </Button>
      <Failure problem={action.problem} />
    </form>
  );
}
