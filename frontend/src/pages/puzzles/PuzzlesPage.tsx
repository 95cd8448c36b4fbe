import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { messageOf } from "../../api/errors";
import type { Game, Schemas } from "../../api/types";
import { type Address, hrefOf } from "../../game/address";
import { uploadGame } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { gradeName } from "../../lib/format";
import { t } from "../../lib/words";
import { loadPlayer } from "../../state/player";
import { useResource } from "../../state/useResource";
import { boardName, loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/States";
import { DesignShelf } from "../gallery/DesignTile";
import { Invitation } from "../gallery/Invitation";
import { Overview } from "./Overview";
import { CAMPAIGN, loadCollection, pictureOf, stateOf } from "./order";
import fiendish from "./samples/fiendish.svg?no-inline";
import tentaizu from "./samples/tentaizu.svg?no-inline";
import tesseraSmall from "./samples/tessera-beginner.svg?no-inline";
import tesseraLarge from "./samples/tessera-expert.svg?no-inline";
import tesseraMiddle from "./samples/tessera-intermediate.svg?no-inline";
import { Shelf, Tile } from "./Tile";

const endless = (): [Address, picture: string, note: string][] => [
  [{ variant: "tessera", level: "beginner" }, tesseraSmall, t("puzzles-shapes")],
  [{ variant: "tessera", level: "intermediate" }, tesseraMiddle, t("puzzles-middle")],
  [{ variant: "tessera", level: "expert" }, tesseraLarge, t("puzzles-large")],
  [{ variant: "tentaizu", level: "standard" }, tentaizu, t("puzzles-ten-mines")],
  [
    { variant: "tametsi", level: "intermediate", grade: "fiendish" },
    fiendish,
    gradeName("fiendish"),
  ],
];

const gamePicture = (id: string) => `/api/v1/games/${id}/picture.svg`;

async function load() {
  const [collections, player] = await Promise.all([
    unwrap(api.GET("/api/v1/collections/")),
    loadPlayer(),
    loadVariants(),
  ]);
  const query = { status: ["playing" as const] };
  const [campaign, uploads, playing] = await Promise.all([
    collections.some(({ slug }) => slug === CAMPAIGN) ? loadCollection(CAMPAIGN) : undefined,
    player ? unwrap(api.GET("/api/v1/me/uploads/")) : [],
    player ? unwrap(api.GET("/api/v1/games/", { params: { query } })) : undefined,
  ]);
  const others = collections.filter(({ slug }) => slug !== CAMPAIGN);
  return { campaign, others, uploads, playing: playing?.results ?? [] };
}

function Endless({ playing }: { playing: Game[] }) {
  return (
    <Shelf title={t("puzzles-endless")} about={t("puzzles-endless-about")}>
      {endless().map(([address, picture, note]) => {
        const { variant = "", level = "", grade } = address;
        const game = playing.find(
          (each) =>
            each.source === "level" &&
            each.variant === variant &&
            each.level === level &&
            (!grade || each.grade === grade),
        );
        return (
          <Tile
            key={picture}
            href={hrefOf(game ? { game: game.id } : address)}
            picture={game ? gamePicture(game.id) : picture}
            title={boardName(variant, level)}
            note={game ? t("status-playing") : note}
          />
        );
      })}
    </Shelf>
  );
}

function Uploads({ uploads }: { uploads: Schemas["Upload"][] }) {
  const { route } = useLocation();
  const [error, setError] = useState<string>();
  const [isSending, setSending] = useState(false);
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setError(undefined);
    setSending(true);
    try {
      route(hrefOf({ game: (await uploadGame(file)).id }));
    } catch (failure) {
      setError(messageOf(failure));
      // Lets the same file be chosen again once it has been put right.
      input.value = "";
    }
    setSending(false);
  };
  return (
    <Shelf title={t("puzzles-own")}>
      <li class="puzzle-upload" data-failed={Boolean(error)}>
        <label class="puzzle-tile">
          <span class="puzzle-picture">
            <Icon name="upload" />
          </span>
          <strong>{isSending ? t("puzzles-reading") : t("puzzles-open-file")}</strong>
          <span class="muted small">{t("puzzles-formats")}</span>
          <input
            class="visually-hidden"
            type="file"
            disabled={isSending}
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        {error && (
          <p
            class="field-error small"
            role="alert"
            ref={(p) => p?.scrollIntoView({ block: "nearest" })}
          >
            {error}
          </p>
        )}
      </li>
      {uploads.map((each) => (
        <Tile
          key={each.created_at}
          href={hrefOf({ game: each.last_game ?? undefined })}
          picture={each.last_game ? gamePicture(each.last_game) : undefined}
          title={each.title || boardName(each.variant, "custom")}
          note={stateOf(each)}
          progress={each}
        />
      ))}
    </Shelf>
  );
}

export default function PuzzlesPage() {
  useTitle(t("puzzles-title"));
  return (
    <div class="page puzzles">
      <h1>{t("puzzles-title")}</h1>
      <Loaded resource={useResource(load, [])}>
        {({ campaign, others, uploads, playing }) => (
          <>
            {campaign && (
              <Overview collection={campaign} heading={<h2>{campaign.title}</h2>}>
                <LinkButton href="/campaign">
                  {t("puzzles-all-boards", { count: campaign.count })}
                </LinkButton>
              </Overview>
            )}
            {others.length > 0 && (
              <Shelf title={t("puzzles-collections")}>
                {others.map(({ slug, title, cover, won, stars, count }) => (
                  <Tile
                    key={slug}
                    href={`/campaign/${slug}`}
                    picture={cover ? pictureOf(cover) : undefined}
                    title={title}
                    note={t("puzzles-solved-of", { won, count })}
                    progress={{ won: count > 0 && won === count, clean: stars === count }}
                  />
                ))}
              </Shelf>
            )}
            <Invitation />
            <Endless playing={playing} />
            <DesignShelf
              title={t("puzzles-gallery")}
              query={{ order: "new" }}
              more={{ href: "/designs", label: t("puzzles-all-designs") }}
            />
            <Uploads uploads={uploads} />
          </>
        )}
      </Loaded>
    </div>
  );
}
