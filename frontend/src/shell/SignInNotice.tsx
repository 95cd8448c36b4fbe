import type { Middleware } from "openapi-fetch";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api } from "../api/client";
import { accountLink } from "../lib/links";
import { t } from "../lib/words";
import { dismissSignInNews, player, refreshPlayer, signInNews } from "../state/player";
import { Button, LinkButton } from "../ui/Button";
import { Notice } from "../ui/Toast";

/** A failure can wait: the next occasion asks again. */
function ask() {
  if (player.peek() !== undefined) refreshPlayer().catch(() => {});
}

function check() {
  if (!document.hidden) ask();
}

const onRefusal: Middleware = {
  onResponse({ response, schemaPath }) {
    if ([401, 403].includes(response.status) && !schemaPath.endsWith("/session/")) check();
  },
};

/**
 * A sign-in can change elsewhere: in another tab, or by a new password. Public routes then answer
 * as to a visitor, without refusing, so every new address asks as well.
 */
function useSignInWatch() {
  useEffect(check, [useLocation().url]);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    // Even a hidden tab asks, so that it holds nothing of a player who has signed out.
    const onStorage = ({ key }: StorageEvent) => (!key || key.endsWith(".self")) && ask();
    addEventListener("storage", onStorage, { signal });
    addEventListener("online", check, { signal });
    addEventListener("focus", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    api.use(onRefusal);
    return () => {
      leaving.abort();
      api.eject(onRefusal);
    };
  }, []);
}

export function SignInNotice() {
  useSignInWatch();
  const { path } = useLocation();
  const news = signInNews.value;
  const words = {
    signed_out: t("shell-signed-out"),
    guest_lost: t("shell-guest-lost"),
    signed_in: t("shell-signed-in", { name: player.value?.username ?? "" }),
  };
  return (
    <Notice>
      {news && (
        <div class="card shell-notice">
          <p>{words[news]}</p>
          {news === "signed_out" && path !== "/account" && (
            <LinkButton kind="primary" href={accountLink("signin")}>
              {t("shell-sign-in-again")}
            </LinkButton>
          )}
          <Button onClick={dismissSignInNews}>
            {news === "signed_out" ? t("shell-stay-signed-out") : t("common-ok")}
          </Button>
        </div>
      )}
    </Notice>
  );
}
