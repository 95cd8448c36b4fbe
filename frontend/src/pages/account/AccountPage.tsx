import { usePlayer } from "../../lib/usePlayer";
import { Loaded } from "../../ui/States";
import { Manage } from "./Manage";
import { Welcome } from "./Welcome";
import "./account.css";

export default function AccountPage() {
  return (
    <Loaded resource={usePlayer()}>
      {(player) =>
        player && !player.guest ? <Manage player={player} /> : <Welcome guest={player} />
      }
    </Loaded>
  );
}
