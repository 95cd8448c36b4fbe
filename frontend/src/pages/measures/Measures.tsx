import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Game, Schemas } from "../../api/types";
import { tookTime } from "../../game/result";
import { asPlayer } from "../../game/sync/dealer";
import { gamePath } from "../../game/sync/server";
import { formatCount, formatPercent, formatRate, formatTime } from "../../lib/format";
import { designLink } from "../../lib/links";
import { t } from "../../lib/words";
import { useAction } from "../../state/useAction";
import { useResource } from "../../state/useResource";
import { findVariant } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Download } from "../../ui/Download";
import { Loaded } from "../../ui/States";
import "./measures.css";

type Figures = Schemas["Measures"];
type Row = [key: keyof Figures, name: string, format: (value: number) => string, meaning: string];

const sections = (): Record<string, Row[]> => ({
  [t("measures-clicks")]: [
    ["reveals", t("measures-reveals"), formatCount, t("measures-reveals-about")],
    ["flags", t("measures-flags"), formatCount, t("measures-flags-about")],
    ["chords", t("measures-chords"), formatCount, t("measures-chords-about")],
    ["wasted", t("measures-wasted"), formatCount, t("measures-wasted-about")],
    ["correctness", t("measures-correctness"), formatPercent, t("measures-correctness-about")],
    ["ioe", "IOE", formatRate, t("measures-ioe-about")],
    ["throughput", t("measures-throughput"), formatRate, t("measures-throughput-about")],
  ],
  [t("measures-pace")]: [
    ["estimated_ms", t("measures-estimate"), formatTime, t("measures-estimate-about")],
    ["rqp", "RQP", formatRate, t("measures-rqp-about")],
    ["stnb", "STNB", formatRate, t("measures-stnb-about")],
  ],
  [t("measures-board")]: [
    ["openings", t("measures-openings"), formatCount, t("measures-openings-about")],
    ["islands", t("measures-islands"), formatCount, t("measures-islands-about")],
    ["zini", "ZiNi", formatCount, t("measures-zini-about")],
  ],
});

function Section({ title, rows, figures }: { title: string; rows: Row[]; figures: Figures }) {
  const known = rows.filter(([key]) => figures[key] !== null);
  if (!known.length) return null;
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {known.map(([key, name, format, meaning]) => (
          <div key={key}>
            <dt>{name}</dt>
            <dd class="numeric">{format(figures[key] as number)}</dd>
            <dd class="muted small">{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function OpenInWorkshop({ game }: { game: Game }) {
  const { route } = useLocation();
  const { run, error } = useAction();
  const request = () => unwrap(api.POST("/api/v1/games/{id}/draft/", gamePath(game.id)));
  return (
    <>
      <Button
        icon="pencil"
        onClick={() => run(async () => route(designLink(await asPlayer(request))))}
      >
        {t("measures-workshop")}
      </Button>
      {error && <p class="field-error small">{error}</p>}
    </>
  );
}

/** The figures of a finished game that competitive players compare, each explained in a line. */
export default function Measures({ game }: { game: Game }) {
  const params = { path: { id: game.id } };
  const load = async () => {
    const figures = await unwrap(api.GET("/api/v1/games/{id}/measures/", { params }));
    if (game.result && !tookTime(game.result))
      return { ...figures, estimated_ms: null, rqp: null, stnb: null };
    // A win's estimate is only its time again.
    return game.status === "won" ? { ...figures, estimated_ms: null } : figures;
  };
  const loadEvf = () => unwrap(api.GET("/api/v1/games/{id}/evf/", { params, parseAs: "blob" }));
  return (
    <Loaded resource={useResource(load, [game.id])}>
      {(figures) => (
        <div class="measures">
          {Object.entries(sections()).map(([title, rows]) => (
            <Section key={title} title={title} rows={rows} figures={figures} />
          ))}
          {findVariant(game.variant)?.shaped && <OpenInWorkshop game={game} />}
          {figures.zini !== null && figures.reveals > 0 && (
            <Download filename={`surefoot-${game.id.slice(0, 8)}.evf`} load={loadEvf}>
              {t("measures-evf")}
            </Download>
          )}
        </div>
      )}
    </Loaded>
  );
}
