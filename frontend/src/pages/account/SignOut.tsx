import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import { unsentIds } from "../../game/storage/games";
import { countUnsentMoves } from "../../game/storage/unsent";
import { sendUnsent } from "../../game/sync/ongoing";
import { t } from "../../lib/words";
import { forgetPlayer } from "../../state/player";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { attend, toast } from "../../ui/Toast";

/** Longer than a queue waits between two tries. */
const SEND_WITHIN_MS = 4000;

/** Whether the server has heard everything. Other tabs send their own, so only storage can tell. */
async function sendEverything() {
  sendUnsent();
  const deadline = Date.now() + SEND_WITHIN_MS;
  while (unsentIds().size && Date.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return !unsentIds().size;
}

async function signOut() {
  try {
    await attend(unwrap(api.POST("/api/v1/auth/logout/")));
  } catch (error) {
    const wasOver = error instanceof ApiError && error.status === 401;
    if (!wasOver) return toast(messageOf(error));
  }
  forgetPlayer();
  toast(t("account-signed-out"));
}

export function SignOut() {
  const [step, setStep] = useState<"sending" | "asking">();
  const begin = async () => {
    setStep("sending");
    const isAllSent = await attend(sendEverything());
    setStep(isAllSent ? undefined : "asking");
    if (isAllSent) signOut();
  };
  const moves = countUnsentMoves();
  return (
    <>
      <Button disabled={step === "sending"} onClick={begin}>
        {t("account-sign-out")}
      </Button>
      {step === "asking" && (
        <Confirm
          title={t("account-unsent")}
          action={t("account-sign-out-anyway")}
          onConfirm={signOut}
          onClose={() => setStep(undefined)}
        >
          {moves ? t("account-unsent-moves", { count: moves }) : t("account-unsent-giving-up")}{" "}
          {t("account-unsent-stay")}
        </Confirm>
      )}
    </>
  );
}
