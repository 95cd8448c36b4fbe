import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Schemas } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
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

export default function CustomBoard(props: Props) {
  useTitle("Custom board");
  return (
    <div class="custom">
      <div class="page narrow">
        <h1 class="visually-hidden">Custom board</h1>
        <PickerButton>
          <KindName address={props.address} />
        </PickerButton>
        <SizeForm {...props} />
      </div>
    </div>
  );
}
