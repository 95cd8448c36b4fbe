import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Schemas } from "../../../api/types";
import { type Address, hrefOf } from "../../../game/address";
import { useTitle } from "../../../lib/dom";
import { deviceStore } from "../../../lib/storage";
import { t } from "../../../lib/words";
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
    const isValid = Number.isInteger(size[name]) && size[name] >= min && size[name] <= max;
    return (
      <Field
        {...{ label, min, max }}
        type="number"
        inputMode="numeric"
        required
        value={texts[name]}
        help={t("play-range", { min, max })}
        error={isValid ? undefined : t("play-out-of-range", { min, max })}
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
      <h2>{t("play-size")}</h2>
      <div class="size-fields">
        {field("rows", t("play-rows"), min_side, max_side)}
        {field("cols", t("play-columns"), min_side, max_side)}
        {field("mines", t("play-mines"), 1, mostMines)}
      </div>
      <Button kind="primary" type="submit">
        {t("play-play")}
      </Button>
    </form>
  );
}

export default function CustomBoard(props: Props) {
  useTitle(t("play-custom"));
  return (
    <div class="custom">
      <div class="page narrow">
        <h1 class="visually-hidden">{t("play-custom")}</h1>
        <PickerButton>
          <KindName address={props.address} />
        </PickerButton>
        <SizeForm {...props} />
      </div>
    </div>
  );
}
