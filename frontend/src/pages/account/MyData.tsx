import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import type { Player } from "../../api/types";
import { forgetPlayer } from "../../state/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Download } from "../../ui/Download";
import { toast } from "../../ui/Toast";
import { AccountName, CurrentPassword, Form, type Typed } from "./Form";

export function MyData({ owner }: { owner: Player }) {
  const [asking, setAsking] = useState(false);
  const what = owner.guest ? "my games" : "my account";

  const erase = async (typed: Typed) => {
    const body = owner.guest ? {} : { password: typed("password") };
    await unwrap(api.POST("/api/v1/me/delete/", { body }));
    forgetPlayer();
    toast("Everything has been deleted.");
  };

  return (
    <div class="cluster">
      <Download
        filename="surefoot-data.json"
        load={() => unwrap(api.GET("/api/v1/me/export/", { parseAs: "blob" }))}
      >
        Download my data
      </Download>
      <Button kind="danger" onClick={() => setAsking(true)}>
        Delete {what}
      </Button>
      {asking && (
        <Dialog title={`Delete ${what}?`} onClose={() => setAsking(false)}>
          <Form action="Delete for good" kind="danger" onSubmit={erase}>
            <p>Every game, replay, best time and ranking of yours goes. This cannot be undone.</p>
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
