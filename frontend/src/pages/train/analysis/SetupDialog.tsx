import { useState } from "preact/hooks";
import { api, unwrap } from "../../../api/client";
import { messageOf } from "../../../api/errors";
import { t } from "../../../lib/words";
import { loadPlayer } from "../../../state/player";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field } from "../../../ui/Field";
import { attend } from "../../../ui/Toast";
import { asBody } from "../requests";
import { blankBoard, type Setup } from "./address";

async function readPosition(text: Blob) {
  await loadPlayer();
  return attend(unwrap(api.POST("/api/v1/analysis/read/", asBody(text))));
}

const totalsOf = (typed: string) => typed.match(/\d+/g)?.map(Number);

interface Props {
  setup: Setup;
  onDone: (setup: Setup) => void;
  onClose: () => void;
}

/** A position as text, or else an empty one of any size. */
export function SetupDialog({ setup, onDone, onClose }: Props) {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();

  const submit = async (form: HTMLFormElement, file?: Blob) => {
    const given = (name: string) => String(new FormData(form).get(name) ?? "");
    const source = file ?? (text.trim() && new Blob([text]));
    try {
      const read = source ? await readPosition(source) : undefined;
      const board = read?.board ?? blankBoard(Number(given("rows")), Number(given("cols")));
      const [rowTotals, colTotals] = [totalsOf(given("rowTotals")), totalsOf(given("colTotals"))];
      const fits = rowTotals?.length === board.length && colTotals?.length === board[0]?.length;
      if ((rowTotals || colTotals) && !fits) {
        return setError(t("train-setup-bad-totals"));
      }
      onDone({ board, mines: read?.mines ?? Number(given("mines")), rowTotals, colTotals });
    } catch (failure) {
      setError(messageOf(failure));
    }
  };

  const side = {
    type: "number" as const,
    min: 1,
    max: 100,
    required: true,
    disabled: Boolean(text.trim()),
  };
  return (
    <Dialog title={t("train-setup")} onClose={onClose}>
      <form
        class="stack analysis-setup"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <div class="analysis-sizes">
          <Field
            label={t("train-setup-rows")}
            name="rows"
            {...side}
            defaultValue={setup.board.length}
          />
          <Field
            label={t("train-setup-cols")}
            name="cols"
            {...side}
            defaultValue={setup.board[0]?.length}
          />
          <Field
            label={t("train-mines")}
            name="mines"
            type="number"
            min={0}
            max={9999}
            required
            defaultValue={setup.mines}
          />
        </div>
        <label class="field">
          <strong class="small">{t("train-setup-paste")}</strong>
          <textarea
            rows={5}
            spellcheck={false}
            placeholder={"....\n.F..\n1211"}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Field
          label={t("train-setup-file")}
          type="file"
          onChange={async ({ currentTarget: input }) => {
            if (input.form && input.files?.[0]) await submit(input.form, input.files[0]);
            input.value = "";
          }}
        />
        <details>
          <summary>{t("train-setup-totals")}</summary>
          <Field label={t("train-setup-row-totals")} name="rowTotals" placeholder="2 0 3 1" />
          <Field label={t("train-setup-col-totals")} name="colTotals" placeholder="1 1 2 2" />
        </details>
        {error && (
          <p class="field-error" role="alert" ref={(p) => p?.scrollIntoView({ block: "nearest" })}>
            {error}
          </p>
        )}
        <Button kind="primary" type="submit">
          {t("train-setup-done")}
        </Button>
      </form>
    </Dialog>
  );
}
