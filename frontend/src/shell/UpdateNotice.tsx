import { useEffect, useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isPlaying } from "../game/sync/ongoing";
import { siteName } from "../lib/dom";
import { t } from "../lib/words";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Toast";
import { isStale } from "./offline";

const reload = () => location.reload();

/**
 * Brings in a new build when nothing on the page would be lost: on a page that nobody has touched,
 * or at the next change of page. Until then it offers to, except during a game.
 */
export function UpdateNotice() {
  const isDue = isStale.value && !isPlaying.value;
  useEffect(() => {
    if (isDue && !navigator.userActivation.hasBeenActive) reload();
  }, [isDue]);
  useLayoutEffect(() => {
    if (isDue) reload();
  }, [useLocation().path]);
  return (
    <Notice>
      {isDue && (
        <div class="card shell-notice">
          <p>{t("shell-new-version", { site: siteName.value })}</p>
          <Button kind="primary" onClick={reload}>
            {t("shell-update")}
          </Button>
        </div>
      )}
    </Notice>
  );
}
