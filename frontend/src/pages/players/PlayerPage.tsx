import { useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { formatDate } from "../../lib/days";
import { useTitle } from "../../lib/dom";
import { leaderboardLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { loadVariants } from "../../state/variants";
import { LinkButton } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { Empty, Loaded } from "../../ui/States";
import { NO_VALUE } from "../../ui/Table";
import { AuthorShelf } from "../gallery/DesignTile";
import { Bests } from "../profile/Bests";
import { RaceRating } from "../profile/RaceRating";
import { FinishedGames } from "./FinishedGames";
import { FollowButton } from "./FollowButton";
import { PublicProgress } from "./PublicProgress";
import { ReportName } from "./ReportName";
import "../profile/profile.css";
import "./players.css";

type Profile = Schemas["Profile"];

async function loadProfile(username: string) {
  const request = api.GET("/api/v1/players/{username}/", { params: { path: { username } } });
  return (await Promise.all([unwrap(request), loadVariants()]))[0];
}

const rankColumn = ({ username, bot }: Profile) => ({
  title: t("stats-rank"),
  cell: ({ rank, out_of, ...kind }: Schemas["KindBests"]) => {
    if (rank === null || out_of === null) return NO_VALUE;
    const query = { grade: kind.grade, players: bot ? "bots" : null, player: username };
    return (
      <a href={leaderboardLink(kind, query)}>
        {rich("players-rank", { rank, total: out_of }, { wide: <span class="wide-only" /> })}
      </a>
    );
  },
});

function Record({ profile, onChange }: { profile: Profile; onChange: () => void }) {
  const { username, streak, bests } = profile;
  return (
    <div class="page profile">
      <div class="players-heading">
        <div class="profile-heading">
          <div class="cluster">
            <h1>
              <bdi>{username}</bdi>
            </h1>
            {profile.bot && <span class="badge">{t("account-bot")}</span>}
          </div>
          {profile.private && (
            <p class="muted">{rich("players-own-private", {}, { link: "/account" })}</p>
          )}
        </div>
        <FollowButton username={username} following={profile.following} onChange={onChange} />
      </div>
      <section class="card" aria-label={t("stats-totals")}>
        <Figures
          items={{
            [t("stats-daily-streak")]: t("stats-days", { count: streak.current }),
            [t("stats-longest-daily-streak")]: t("stats-days", { count: streak.longest }),
            [t("players-joined")]: formatDate(profile.joined_at),
          }}
        />
      </section>
      <RaceRating username={username} />
      {bests.length > 0 && (
        <>
          <Bests kinds={bests} columns={[rankColumn(profile)]} />
          <PublicProgress username={username} kinds={bests} />
        </>
      )}
      <AuthorShelf author={username} />
      <FinishedGames username={username} />
      <ReportName key={username} username={username} />
    </div>
  );
}

export default function PlayerPage() {
  const name = useRoute().params.name ?? "";
  const resource = useResource(() => loadProfile(name), [name]);
  useTitle(resource.data?.username ?? t("stats-player"));
  if (hasCode(resource.error, "not_found")) {
    return (
      <Empty icon="user" title={t("players-no-profile")}>
        <p>{t("players-no-profile-why")}</p>
        <LinkButton href="/players">{t("players-find")}</LinkButton>
      </Empty>
    );
  }
  return (
    <Loaded resource={resource}>
      {(profile) => <Record profile={profile} onChange={resource.reload} />}
    </Loaded>
  );
}
