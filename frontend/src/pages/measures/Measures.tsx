import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Game, Schemas } from "../../api/types";
import { tookTime } from "../../game/result";
import { asPlayer } from "../../game/sync/dealer";
import { gamePath } from "../../game/sync/server";
import { formatCount, formatPercent, formatRate, formatTime } from "../../lib/format";
import { designLink } from "../../lib/links";
import { useAction } from "../../state/useAction";
import { useResource } from "../../state/useResource";
import { findVariant } from "../../state/variants";
import { Button } from "../../ui/Button";
import { Download } from "../../ui/Download";
import { Loaded } from "../../ui/States";
import "./measures.css";

type Figures = Schemas["Measures"];
type Row = [key: keyof Figures, name: string, format: (value: number) => string, meaning: string];

const SECTIONS: Record<string, Row[]> = {
  Clicks: [
    ["reveals", "Reveals", formatCount, "Clicks to open a cell."],
    ["flags", "Flags", formatCount, "Clicks to set or clear a mark."],
    ["chords", "Chords", formatCount, "Clicks on a number, to open around it."],
    ["wasted", "Wasted", formatCount, "Those of them that got you no further."],
    ["correctness", "Correctness", formatPercent, "The share of clicks that were not wasted."],
    ["ioe", "IOE", formatRate, "3BV solved for each click. Good chords take it over 1."],
    ["throughput", "Throughput", formatRate, "The same, leaving out wasted clicks."],
  ],
  Pace: [
    ["estimated_ms", "Estimated time", formatTime, "The whole board, had the pace held."],
    ["rqp", "RQP", formatRate, "Time divided by 3BV/s. Lower is better."],
    ["stnb", "STNB", formatRate, "A score for pace that compares across levels. Higher is better."],
  ],
  Board: [
    ["openings", "Openings", formatCount, "Empty areas, which one click opens."],
    ["islands", "Islands", formatCount, "Groups of numbers that no opening shows."],
    ["zini", "ZiNi", formatCount, "Clicks to clear it with good chords, knowing every mine."],
  ],
};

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
        Open in the workshop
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
          {Object.entries(SECTIONS).map(([title, rows]) => (
            <Section key={title} title={title} rows={rows} figures={figures} />
          ))}
          {findVariant(game.variant)?.shaped && <OpenInWorkshop game={game} />}
          {figures.zini !== null && figures.reveals > 0 && (
            <Download filename={`surefoot-${game.id.slice(0, 8)}.evf`} load={loadEvf}>
              Replay for desktop tools (EVF)
            </Download>
          )}
        </div>
      )}
    </Loaded>
  );
}
