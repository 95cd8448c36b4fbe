import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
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
        Thank you. Staff will look at this name.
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
        Report this name
      </Button>
      {stage && (
        <Dialog title="Report this name" onClose={() => setStage(undefined)}>
          <Form action="Report" onSubmit={send}>
            <p>
              Staff change a name that is offensive, or that passes for someone else’s. The player
              is not told who reported it.
            </p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
