import { api, unwrap } from "../../api/client";
import type { Player, Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { formatCount, formatPercent } from "../../lib/format";
import { accountLink, playerLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { usePlayer, useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { Empty, Loaded } from "../../ui/States";
import type { Column } from "../../ui/Table";
import { AuthorShelf } from "../gallery/DesignTile";
import { Bests } from "./Bests";
import { History } from "./History";
import type { KindStats } from "./kinds";
import { Progress } from "./Progress";
import { RaceRating } from "./RaceRating";
import "./profile.css";

const countColumns = (): Column<KindStats>[] => [
  { title: t("stats-games"), class: "extra", cell: (kind) => formatCount(kind.played) },
  { title: t("profile-win-rate"), cell: (kind) => formatPercent(kind.win_rate) },
];

async function loadStats() {
  return (await Promise.all([unwrap(api.GET("/api/v1/me/stats/")), loadVariants()]))[0];
}

function NothingYet({ player }: { player: Player | null }) {
  return (
    <div class="card">
      <Empty icon="chart" title={t("profile-nothing")}>
        <p>{t("profile-nothing-about")}</p>
        <div class="cluster">
          <LinkButton kind="primary" href="/">
            {t("common-play-a-game")}
          </LinkButton>
          {!player && <LinkButton href={accountLink("signin")}>{t("common-sign-in")}</LinkButton>}
        </div>
      </Empty>
    </div>
  );
}

function Totals({ stats: { played, won, daily_streak } }: { stats: Schemas["Stats"] }) {
  return (
    <section class="card profile-totals" aria-label={t("stats-totals")}>
      <Figures
        items={{
          [t("stats-games")]: formatCount(played),
          [t("profile-wins")]: formatCount(won),
          [t("profile-win-rate")]: formatPercent(won / played),
          [t("stats-daily-streak")]: t("stats-days", { count: daily_streak.current }),
          [t("stats-longest-daily-streak")]: t("stats-days", { count: daily_streak.longest }),
        }}
      />
    </section>
  );
}

function Record({ player }: { player: Player }) {
  return (
    <Loaded resource={useResource(loadStats, [player.username])}>
      {(stats) => (
        <>
          {stats.played ? (
            <>
              <Totals stats={stats} />
              {!player.guest && <RaceRating username={player.username} />}
              <Bests kinds={stats.kinds} columns={countColumns()} />
              <Progress kinds={stats.kinds} />
            </>
          ) : (
            <NothingYet player={player} />
          )}
          <AuthorShelf author={player.username} />
          <History />
        </>
      )}
    </Loaded>
  );
}

export default function ProfilePage() {
  const resource = usePlayer();
  const player = resource.data;
  useTitle(t("shell-profile"));
  return (
    <div class="page profile">
      <div class="profile-heading">
        <div class="cluster">
          <h1>{player && !player.guest ? <bdi>{player.username}</bdi> : t("shell-profile")}</h1>
          {player?.guest && <span class="badge">{t("stats-guest")}</span>}
          {player?.bot && <span class="badge">{t("account-bot")}</span>}
        </div>
        {player?.guest === false && (
          <p class="muted">
            <a href={playerLink(player.username)}>{t("profile-as-others")}</a> ·{" "}
            <a href="/players">{t("profile-followed")}</a>
          </p>
        )}
        {player?.guest && (
          <p class="muted">{rich("profile-register", {}, { link: accountLink("register") })}</p>
        )}
      </div>
      <Loaded resource={resource}>
        {(known) => (known ? <Record player={known} /> : <NothingYet player={null} />)}
      </Loaded>
    </div>
  );
}
