import { api, unwrap } from "../../api/client";
import type { Player, Schemas } from "../../api/types";
import { useTitle } from "../../lib/dom";
import { formatCount, formatPercent, plural } from "../../lib/format";
import { accountLink, playerLink } from "../../lib/links";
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

const COUNTS: Column<KindStats>[] = [
  { title: "Games", class: "extra", cell: (kind) => formatCount(kind.played) },
  { title: "Win rate", cell: (kind) => formatPercent(kind.win_rate) },
];

async function loadStats() {
  return (await Promise.all([unwrap(api.GET("/api/v1/me/stats/")), loadVariants()]))[0];
}

function NothingYet({ player }: { player: Player | null }) {
  return (
    <div class="card">
      <Empty icon="chart" title="No finished games yet">
        <p>Your best times, streaks and progress gather here from your first game.</p>
        <div class="cluster">
          <LinkButton kind="primary" href="/">
            Play a game
          </LinkButton>
          {!player && <LinkButton href={accountLink("signin")}>Sign in</LinkButton>}
        </div>
      </Empty>
    </div>
  );
}

function Totals({ stats: { played, won, daily_streak } }: { stats: Schemas["Stats"] }) {
  return (
    <section class="card profile-totals" aria-label="Totals">
      <Figures
        items={{
          Games: formatCount(played),
          Wins: formatCount(won),
          "Win rate": formatPercent(won / played),
          "Daily streak": plural(daily_streak.current, "day"),
          "Longest daily streak": plural(daily_streak.longest, "day"),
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
              <Bests kinds={stats.kinds} columns={COUNTS} />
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
  useTitle("Profile");
  return (
    <div class="page profile">
      <div class="profile-heading">
        <div class="cluster">
          <h1>{player && !player.guest ? <bdi>{player.username}</bdi> : "Profile"}</h1>
          {player?.guest && <span class="badge">Guest</span>}
          {player?.bot && <span class="badge">Bot</span>}
        </div>
        {player?.guest === false && (
          <p class="muted">
            <a href={playerLink(player.username)}>As others see it</a> ·{" "}
            <a href="/players">Players you follow</a>
          </p>
        )}
        {player?.guest && (
          <p class="muted">
            Only this browser can reach these games. <a href={accountLink("register")}>Register</a>{" "}
            to keep them and to appear in the rankings.
          </p>
        )}
      </div>
      <Loaded resource={resource}>
        {(known) => (known ? <Record player={known} /> : <NothingYet player={null} />)}
      </Loaded>
    </div>
  );
}
