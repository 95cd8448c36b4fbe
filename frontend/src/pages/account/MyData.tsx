import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Player } from "../../api/types";
import { t } from "../../lib/words";
import { forgetPlayer } from "../../state/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Download } from "../../ui/Download";
import { toast } from "../../ui/Toast";
import { AccountName, CurrentPassword, Form, type Typed } from "./Form";

export function MyData({ owner }: { owner: Player }) {
  const [asking, setAsking] = useState(false);

  const erase = async (typed: Typed) => {
    const body = owner.guest ? {} : { password: typed("password") };
    await unwrap(api.POST("/api/v1/me/delete/", { body }));
    forgetPlayer();
    toast(t("account-deleted"));
  };

  return (
    <div class="cluster">
      <Download
        filename="surefoot-data.json"
        load={() => unwrap(api.GET("/api/v1/me/export/", { parseAs: "blob" }))}
      >
        {t("account-download")}
      </Download>
      <Button kind="danger" onClick={() => setAsking(true)}>
        {t(owner.guest ? "account-delete-games" : "account-delete")}
      </Button>
      {asking && (
        <Dialog
          title={t(owner.guest ? "account-delete-games-ask" : "account-delete-ask")}
          onClose={() => setAsking(false)}
        >
          <Form action={t("account-delete-for-good")} kind="danger" onSubmit={erase}>
            <p>{t("account-delete-warning")}</p>
            {!owner.guest && (
              <>
                <AccountName username={owner.username} />
                <CurrentPassword />
              </>
            )}
          </Form>
        </Dialog>
      )}
    </div>
  );
}
