import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../../api/client";
import { ApiError, canRetry, hasCode, messageOf } from "../../../api/errors";
import type { Schemas } from "../../../api/types";
import type { Highlights } from "../../../board/api";
import { sideOf } from "../../../board/highlights";
import { type Cell, symbolAt, withSymbol } from "../../../board/model";
import { percentOf } from "../../../board/odds";
import { useShortcuts } from "../../../input/keys";
import { t } from "../../../lib/words";
import { loadPlayer } from "../../../state/player";
import { useResource } from "../../../state/useResource";
import { Button, IconButton } from "../../../ui/Button";
import { Segmented } from "../../../ui/Segmented";
import { share } from "../../../ui/share";
import { toast } from "../../../ui/Toast";
import { slidesOfHint } from "../explanation";
import { Frame } from "../Frame";
import { Pad, type Press } from "../Pad";
import { Slides } from "../Slides";
import { analysisLink, blankBoard, type Setup, setupOf } from "./address";
import { SetupDialog } from "./SetupDialog";
import "./analysis.css";

type Mode = "odds" | "step" | "edit";

const BLANK: Setup = { board: blankBoard(9, 9), mines: 10 };
const MODES: Mode[] = ["odds", "step", "edit"];

const brushes = () => [
  ...Array.from("012345678", (digit) => ({ value: digit, label: digit })),
  { value: "F", label: t("train-brush-flag") },
  { value: ".", label: t("train-brush-hidden") },
];

async function analyse({ board, mines, rowTotals, colTotals, game }: Setup) {
  await loadPlayer();
  const totals = { row_totals: rowTotals?.slice() ?? null, col_totals: colTotals?.slice() ?? null };
  const body = { board: [...board], mines, game, ...totals };
  return unwrap(api.POST("/api/v1/analysis/", { body }));
}

const loadShape = async (id?: string) =>
  id ? unwrap(api.GET("/api/v1/games/{id}/shape/", { params: { path: { id } } })) : null;

const clashOf = (error: unknown) => (error instanceof ApiError && error.problem.clash) || [];

function refusalOf(error: unknown) {
  if (!hasCode(error, "impossible_position")) return messageOf(error);
  return clashOf(error).every(({ kind }) => kind === "total")
    ? t("train-clash-total")
    : t("train-clash");
}

/** A flag that is right needs no light, and one that is wrong is singled out. */
function proofsOf({ safe, mines }: Schemas["Analysis"], { board }: Setup): Highlights {
  const isFlagged = (cell: Cell) => symbolAt(board, cell) === "F";
  return { safe, mines: mines.filter((cell) => !isFlagged(cell)), faults: safe.filter(isFlagged) };
}

/** The hidden cells, safest first. */
const sightsOf = ({ odds }: Schemas["Analysis"]) =>
  odds
    .flatMap((line, row) =>
      line.flatMap((chance, col) => (chance === null ? [] : { row, col, chance })),
    )
    .sort((one, other) => one.chance - other.chance);

function Summary({
  found: { safe, mines, odds, exact, complete },
}: {
  found: Schemas["Analysis"];
}) {
  const doubtful = odds
    .flat()
    .filter((chance): chance is number => Boolean(chance) && chance !== 1);
  return (
    <>
      <h2 class="numeric">{t("train-proofs", { safe: safe.length, mines: mines.length })}</h2>
      <p class="muted">
        {!safe.length &&
          doubtful.length > 0 &&
          t("train-safest", { percent: percentOf(Math.min(...doubtful)) })}{" "}
        {exact ? t("train-odds-exact") : t("train-odds-estimated")}{" "}
        {!complete && t("train-incomplete")}
      </p>
    </>
  );
}

export default function AnalysisPage() {
  const [history, setHistory] = useState(() => [setupOf(location.hash) ?? BLANK]);
  const setup = history.at(-1) ?? BLANK;
  const [mode, setMode] = useState<Mode>(setup === BLANK ? "edit" : "odds");
  const [brush, setBrush] = useState("1");
  const [at, setAt] = useState(0);
  const [isSettingUp, setSettingUp] = useState(false);
  const { data: found, error, reload } = useResource(() => analyse(setup), [setup]);
  const shaping = useResource(() => loadShape(setup.game), [setup.game]);

  const change = (next: Setup) => setHistory((earlier) => [...earlier, next]);
  const undo = () => history.length > 1 && setHistory(history.slice(0, -1));
  useEffect(() => {
    const follow = () => {
      const linked = setupOf(location.hash);
      if (linked) change(linked);
      else if (location.hash) toast(t("train-bad-link"));
    };
    if (setup === BLANK) follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    setAt(0);
    const address = setup === BLANK ? location.pathname : analysisLink(setup);
    window.history.replaceState(window.history.state, "", address);
  }, [setup]);
  const digits = Array.from("012345678", (digit) => [digit, () => setBrush(digit)]);
  useShortcuts({ ...Object.fromEntries(digits), z: undo });

  const paint = (cell: Cell, press: Press) => {
    const symbol = press === "tap" || press === "open" ? brush : "F";
    const isSame = symbolAt(setup.board, cell) === symbol;
    change({ ...setup, board: withSymbol(setup.board, cell, isSame ? "." : symbol) });
  };

  const position = { ...setup, shape: shaping.data, showZeros: mode === "edit" };
  const slides = found?.hint ? slidesOfHint(found.hint) : [];
  const clash = { safe: [], mines: [], broken: true };
  const lit: Highlights | undefined = error
    ? { ...sideOf(clashOf(error)), area: [], supposed: clash }
    : mode === "step"
      ? slides[at]?.lit
      : found && proofsOf(found, setup);
  // A board that is being drawn stays where it is.
  const sights = mode === "edit" ? [] : mode === "odds" && found ? sightsOf(found) : undefined;
  const modes = MODES.map((value) => ({ value, label: t(`train-mode-${value}`) }));
  const tools = (
    <div class="cluster analysis-tools">
      <Button onClick={() => setSettingUp(true)}>{t("train-setup-open")}</Button>
      <IconButton
        icon="share"
        label={t("train-share")}
        onClick={() => share(location.origin + analysisLink(setup), t("train-link-copied"))}
      />
    </div>
  );

  return (
    <Frame title={t("train-analysis")} aside={tools}>
      <div class="train-table analysis" aria-busy={!found && !error}>
        {shaping.data === undefined ? (
          <div class="train-pad" />
        ) : (
          <Pad
            label={t("train-position")}
            {...position}
            highlights={lit}
            sights={sights}
            odds={mode === "step" ? undefined : found?.odds}
            onPress={mode === "edit" ? paint : undefined}
          />
        )}
        <div class="card train-panel">
          <Segmented label={t("train-show")} options={modes} value={mode} onChange={setMode} />
          {error ? (
            <p class="train-words field-error" role="alert">
              {refusalOf(error)}
              {canRetry(error) && <Button onClick={reload}>{t("common-try-again")}</Button>}
            </p>
          ) : mode === "step" && found?.hint ? (
            <Slides
              {...{ slides, at, position }}
              onGo={setAt}
              heading={<h2>{found.hint.title}</h2>}
            />
          ) : (
            <div class="train-words" role="status" data-mode={mode}>
              {found && <Summary found={found} />}
            </div>
          )}
          {mode === "edit" && (
            <div class="analysis-palette">
              <Segmented
                label={t("train-brush")}
                options={brushes()}
                value={brush}
                onChange={setBrush}
              />
              <label class="field">
                {t("train-mines")}
                <input
                  type="number"
                  min={0}
                  max={9999}
                  value={setup.mines}
                  onInput={({ currentTarget: { value, validity } }) =>
                    value && validity.valid && change({ ...setup, mines: Number(value) })
                  }
                />
              </label>
              <IconButton
                icon="undo"
                label={t("train-undo")}
                disabled={history.length < 2}
                onClick={undo}
              />
            </div>
          )}
        </div>
      </div>
      {isSettingUp && (
        <SetupDialog
          setup={setup}
          onClose={() => setSettingUp(false)}
          onDone={(next) => {
            change(next);
            setMode(/\d/.test(next.board.join("")) ? "odds" : "edit");
            setSettingUp(false);
          }}
        />
      )}
    </Frame>
  );
}
