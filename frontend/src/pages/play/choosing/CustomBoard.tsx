import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { messageOf } from "../../../api/errors";
import type { Schemas } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { uploadGame } from "../../../game/sync/dealer";
import { useTitle } from "../../../lib/dom";
import { formatCount } from "../../../lib/format";
import { deviceStore } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { KindName, PickerButton } from "./Picker";

interface Props {
  address: Address;
  limits: Schemas["CustomLimits"];
}

const FIRST_SIZE = { rows: "20", cols: "24", mines: "90" };

function SizeForm({ address, limits: { min_side, max_side, free_cells } }: Props) {
  const { route } = useLocation();
  const [texts, setTexts] = useState(deviceStore.read<typeof FIRST_SIZE>("size") ?? FIRST_SIZE);
  const size = { rows: Number(texts.rows), cols: Number(texts.cols), mines: Number(texts.mines) };
  const side = (value: number) => Math.max(min_side, Math.min(max_side, Math.floor(value)));
  const mostMines = side(size.rows) * side(size.cols) - free_cells;

  const field = (name: keyof typeof size, label: string, min: number, max: number) => {
    const range = `${min} to ${formatCount(max)}`;
    const isValid = Number.isInteger(size[name]) && size[name] >= min && size[name] <= max;
    return (
      <Field
        {...{ label, min, max }}
        type="number"
        inputMode="numeric"
        required
        value={texts[name]}
        help={range}
        error={isValid ? undefined : `Use ${range}`}
        onInput={(event) => setTexts({ ...texts, [name]: event.currentTarget.value })}
      />
    );
  };

  const submit = (event: Event) => {
    event.preventDefault();
    deviceStore.write("size", texts);
    route(hrefOf({ ...address, ...size }));
  };

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>Choose a size</h2>
      <div class="size-fields">
        {field("rows", "Rows", min_side, max_side)}
        {field("cols", "Columns", min_side, max_side)}
        {field("mines", "Mines", 1, mostMines)}
      </div>
      <Button kind="primary" type="submit">
        Play
      </Button>
    </form>
  );
}

function FileForm() {
  const { route } = useLocation();
  const [error, setError] = useState<string>();
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setError(undefined);
    try {
      route(hrefOf({ game: (await uploadGame(file)).id }));
    } catch (failure) {
      setError(messageOf(failure));
      // Lets the same file be chosen again once it has been put right.
      input.value = "";
    }
  };
  return (
    <div class="card stack">
      <h2>Or play your own board</h2>
      <Field
        label="Board file"
        type="file"
        help="A text grid with * for a mine and . for a safe cell, an MBF or RAWVF file, or a .puz level. It is played as given, so the first click may be a mine."
        error={error}
        onChange={(event) => upload(event.currentTarget)}
      />
    </div>
  );
}

export function CustomBoard(props: Props) {
  useTitle("Custom board");
  return (
    <div class="custom">
      <div class="page narrow">
        <h1 class="visually-hidden">Custom board</h1>
        <PickerButton>
          <KindName address={props.address} />
        </PickerButton>
        <SizeForm {...props} />
        <FileForm />
      </div>
    </div>
  );
}
