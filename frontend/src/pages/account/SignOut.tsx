import { useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import { unsentIds } from "../../game/storage/games";
import { countUnsentMoves } from "../../game/storage/unsent";
import { sendUnsent } from "../../game/sync/ongoing";
import { plural } from "../../lib/format";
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
  toast("Signed out.");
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
        Sign out
      </Button>
      {step === "asking" && (
        <Confirm
          title="Not everything has been sent"
          action="Sign out anyway"
          onConfirm={signOut}
          onClose={() => setStep(undefined)}
        >
          {moves
            ? `Signing out now loses ${plural(moves, "move")} that the server has yet to get.`
            : "The server has yet to hear that you gave up a game, which would stay in play."}{" "}
          If you stay signed in, this browser keeps trying.
        </Confirm>
      )}
    </>
  );
}
