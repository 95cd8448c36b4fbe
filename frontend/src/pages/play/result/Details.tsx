import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../api/types";
import { t } from "../../../lib/words";
import { useResource } from "../../../state/useResource";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure, Loading } from "../../../ui/States";

function LazyMeasures({ game }: { game: Game }) {
  const { data, error } = useResource(() => import("../../measures/Measures"), []);
  if (data) return <data.default game={game} />;
  // Browsers remember a failed import, so only a reload would help.
  return error ? <Failure error={error} /> : <Loading />;
}

/** The figures that would crowd the result card, behind one button. */
export function Details({ game, children }: { game: Game; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="chart" label={t("result-details")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("result-details")} onClose={() => setOpen(false)}>
          {children}
          {game.result?.layout && <LazyMeasures game={game} />}
        </Dialog>
      )}
    </>
  );
}
