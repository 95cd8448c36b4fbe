import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Schemas } from "../../api/types";
import { t } from "../../lib/words";
import { setPlayer } from "../../state/player";
import { usePlayer } from "../../state/useResource";
import { Loaded } from "../../ui/States";
import { toast } from "../../ui/Toast";
import { LostRanks } from "./LostRanks";
import { Manage } from "./Manage";
import { Welcome } from "./Welcome";
import "./account.css";

/** A path on this site: `//host` and `/\host` lead elsewhere. */
const OWN_PATH = /^\/([\w-][\w\-/?=&%.]*)?$/;

export default function AccountPage() {
  const { route, query } = useLocation();
  const [lost, setLost] = useState<Schemas["LostRank"][]>();
  const goOn = () => {
    // A link from a confirmation mail is followed on this page.
    if (query.confirm) setLost(undefined);
    else route(query.next && OWN_PATH.test(query.next) ? query.next : "/profile", true);
  };

  const arrive = ({ player, lost_ranks }: Schemas["Credentials"]) => {
    if (lost_ranks?.length) setLost(lost_ranks);
    else goOn();
    setPlayer(player);
    toast(t("account-arrived", { name: player.username }));
  };

  return (
    <>
      <Loaded resource={usePlayer()}>
        {(player) =>
          player && !player.guest ? (
            <Manage player={player} />
          ) : (
            <Welcome guest={player} onDone={arrive} />
          )
        }
      </Loaded>
      {lost && <LostRanks games={lost} onClose={goOn} />}
    </>
  );
}
