import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import { gamePath } from "../../game/sync/server";
import { t } from "../../lib/words";
import { ensurePlayer } from "../../state/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { attend, toast } from "../../ui/Toast";

const ROUTE = "/api/v1/games/{id}/report/";
const LONGEST_REASON = 500;

export function Report({ id }: { id: string }) {
  const [stage, setStage] = useState<"asking" | "sending" | "sent" | "reviewed">();
  const [reason, setReason] = useState("");
  const [error, setError] = useState<string>();
  const close = () => setStage(undefined);

  const send = async (event: Event) => {
    event.preventDefault();
    if (stage === "sending") return;
    setStage("sending");
    setError(undefined);
    try {
      await ensurePlayer();
      await attend(unwrap(api.POST(ROUTE, { ...gamePath(id), body: { reason } })));
      // Reporting a win again does not undo what staff have decided.
      const { state } = await attend(unwrap(api.GET(ROUTE, gamePath(id))));
      if (state === "reviewed") return setStage("reviewed");
      setStage("sent");
      toast(t("replay-report-thanks"));
    } catch (failure) {
      setStage("asking");
      setError(messageOf(failure));
    }
  };

  if (stage === "reviewed") {
    return (
      <p class="muted small" role="status">
        {t("replay-report-reviewed")}
      </p>
    );
  }
  if (stage === "sent") return <p class="muted small">{t("replay-reported")}</p>;
  return (
    <>
      <Button kind="quiet" icon="alert" onClick={() => setStage("asking")}>
        {t("replay-report")}
      </Button>
      {stage && (
        <Dialog title={t("replay-report")} onClose={close}>
          <form class="stack" onSubmit={send}>
            <p>{t("replay-report-note")}</p>
            <Field
              label={t("replay-report-reason")}
              maxLength={LONGEST_REASON}
              value={reason}
              error={error}
              onInput={(event) => setReason(event.currentTarget.value)}
            />
            <div class="dialog-actions">
              <Button onClick={close}>{t("tools-cancel")}</Button>
              <Button kind="primary" type="submit" aria-busy={stage === "sending"}>
                {t("replay-report-send")}
              </Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
