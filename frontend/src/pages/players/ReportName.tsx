import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../account/Form";
import "../account/account.css";

export function ReportName({ username }: { username: string }) {
  const [stage, setStage] = useState<"asking" | "sent">();
  const me = player.value;
  if (!me || me.guest || me.username === username) return null;
  if (stage === "sent") {
    return (
      <p class="muted small" role="status">
        {t("players-reported")}
      </p>
    );
  }
  const send = async () => {
    const request = { params: { path: { username } } };
    await unwrap(api.POST("/api/v1/players/{username}/report/", request));
    setStage("sent");
  };
  return (
    <div>
      <Button kind="quiet" icon="alert" onClick={() => setStage("asking")}>
        {t("players-report-name")}
      </Button>
      {stage && (
        <Dialog title={t("players-report-name")} onClose={() => setStage(undefined)}>
          <Form action={t("players-report")} onSubmit={send}>
            <p>{t("players-report-about")}</p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
