import { useEffect } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Variant } from "../../api/types";
import { hrefOf } from "../../game/address";
import { gamePath } from "../../game/sync/server";
import { useTitle } from "../../lib/dom";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { findVariant, loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Empty, Loaded, Loading } from "../../ui/States";
import { Viewer } from "./Viewer";
import "./game.css";

async function loadReplay(id: string) {
  const request = api.GET("/api/v1/games/{id}/replay/", gamePath(id));
  const [replay] = await Promise.all([unwrap(request), loadVariants()]);
  const variant = findVariant(replay.game.variant) as Variant;
  const shape = variant.shaped
    ? await unwrap(api.GET("/api/v1/games/{id}/shape/", gamePath(id)))
    : undefined;
  return { replay, variant, shape };
}

function Withheld() {
  useTitle(t("result-replay"));
  return (
    <Empty icon="calendar" title={t("replay-withheld")}>
      <p>{t("replay-withheld-note")}</p>
      <LinkButton kind="primary" href="/daily">
        {t("replay-todays")}
      </LinkButton>
    </Empty>
  );
}

function Missing() {
  useTitle(t("replay-not-found"));
  return (
    <Empty icon="alert" title={t("replay-missing")}>
      <p>{t("replay-missing-note")}</p>
      <LinkButton kind="primary" href="/">
        {t("replay-play-a-game")}
      </LinkButton>
    </Empty>
  );
}

export default function GamePage() {
  const id = useRoute().params.id ?? "";
  const { route } = useLocation();
  const resource = useResource(() => loadReplay(id), [id]);
  // Only its own player is told that a game is unfinished.
  const isInPlay = hasCode(resource.error, "game_not_over");
  useEffect(() => {
    if (isInPlay) route(hrefOf({ game: id }), true);
  }, [isInPlay]);

  if (isInPlay) return <Loading />;
  if (hasCode(resource.error, "daily_open")) return <Withheld />;
  if (hasCode(resource.error, "not_found")) return <Missing />;
  return <Loaded resource={resource}>{(loaded) => <Viewer key={id} {...loaded} />}</Loaded>;
}
