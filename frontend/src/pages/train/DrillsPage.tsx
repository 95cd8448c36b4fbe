import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { hasCode, messageOf } from "../../api/errors";
import { withRetries } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { useShortcuts } from "../../input/keys";
import { formatMoment, formatSigned } from "../../lib/format";
import { t } from "../../lib/words";
import { playerChanges } from "../../state/player";
import { useResource } from "../../state/useResource";
import { Button, LinkButton } from "../../ui/Button";
import { Empty, Failure, Loaded, Loading } from "../../ui/States";
import { attend, toast } from "../../ui/Toast";
import { DrillTable } from "./DrillTable";
import { Frame } from "./Frame";
import { useLeaving, useStudied } from "./hooks";
import * as server from "./requests";

type Kind = Partial<Schemas["NewDrillRequest"]>;

interface Turn {
  drill?: Schemas["GivenDrill"];
  sent?: server.Answer | null;
  result?: server.Result;
  error?: unknown;
}

function NoMistakes({ onDue }: { onDue: () => void }) {
  const training = useStudied(server.loadTraining);
  const isDue = Boolean(training.data?.mistakes_due);
  useEffect(() => (isDue ? onDue() : undefined), [isDue]);
  return (
    <Loaded resource={training}>
      {(data) =>
        isDue || data?.studying ? (
          <Loading label={t("train-studying")} />
        ) : (
          <Empty icon="check" title={t("train-mistakes-none")}>
            <p>
              {data?.next_mistake_at
                ? t("train-mistakes-next", { moment: formatMoment(data.next_mistake_at) })
                : t("train-mistakes-how")}
            </p>
            <div class="cluster">
              <LinkButton kind="primary" href="/">
                {t("common-play-a-game")}
              </LinkButton>
              <LinkButton href="/train/insights">{t("train-insights")}</LinkButton>
            </div>
          </Empty>
        )
      }
    </Loaded>
  );
}

function noteOn({ drill, result }: Turn) {
  const mistake = result?.mistake ?? drill?.mistake;
  if (!result && drill?.left_over) {
    return <p class="muted">{t("train-drill-left-over")}</p>;
  }
  if (!mistake) return null;
  const later =
    mistake.due_at && t("train-mistake-returns", { moment: formatMoment(mistake.due_at) });
  return (
    <p class="muted">
      {result ? (later ?? t("train-mistake-retired")) : t("train-mistake-yours")}{" "}
      {result && <a href={`/games/${mistake.game}`}>{t("train-mistake-watch")}</a>}
    </p>
  );
}

function Session({ kind, title }: { kind: Kind; title: string }) {
  const leaving = useLeaving();
  const [turn, setTurn] = useState<Turn>({});
  const [rating, setRating] = useState<number>();
  const [streak, setStreak] = useState(0);
  const isAsking = useRef(false);
  const { drill, sent, result, error } = turn;

  // The last drill stays on show until the next is here, unless that has to be made first.
  const next = async () => {
    if (isAsking.current) return;
    isAsking.current = true;
    const ask = (signal?: AbortSignal) => server.askForDrill(kind, signal);
    const patience = { signal: leaving, onWait: (cause: unknown) => cause && setTurn({}) };
    try {
      setTurn({ drill: await (kind.mistakes ? attend(ask()) : withRetries(ask, patience)) });
    } catch (failure) {
      setTurn({ error: failure });
    }
    isAsking.current = false;
  };
  useEffect(() => {
    next();
    // This also sets a worker on the player's latest games.
    server.loadTraining().then(
      (training) => setRating((known) => known ?? training?.rating),
      () => {},
    );
  }, []);

  const answer = async (given: server.Answer | null) => {
    if (!drill || sent !== undefined) return;
    setTurn({ drill, sent: given });
    try {
      const judged = await attend(server.sendAnswer(drill, given, leaving));
      setTurn({ drill, sent: given, result: judged });
      setRating(judged.rating.after);
      setStreak(judged.correct ? streak + 1 : 0);
    } catch (failure) {
      setTurn({ drill });
      if (!leaving.aborted) toast(messageOf(failure));
    }
  };
  const onward = () => result && next();
  useShortcuts({ n: onward });

  const change = result ? result.rating.after - result.rating.before : 0;
  const figures = rating !== undefined && (
    <p class="train-figures numeric">
      {streak > 1 && <span class="badge good">{t("train-drill-streak", { count: streak })}</span>}
      <span>
        <span class="visually-hidden">{t("train-rating")} </span>
        <strong>{rating}</strong>{" "}
        {change !== 0 && (
          <span class={change > 0 ? "is-right" : "is-wrong"}>
            {change > 0 ? `+${change}` : formatSigned(change)}
          </span>
        )}
      </span>
    </p>
  );
  return (
    <Frame title={title} aside={figures}>
      {kind.mistakes && hasCode(error, "pool_empty") ? (
        <NoMistakes onDue={next} />
      ) : error ? (
        <Failure error={error} onRetry={next} />
      ) : drill ? (
        <DrillTable
          {...{ drill, sent, result }}
          onAnswer={answer}
          onGiveUp={() => answer(null)}
          note={noteOn(turn)}
        >
          <Button
            kind="primary"
            title={t("train-drill-shortcut")}
            aria-keyshortcuts="N"
            onClick={next}
          >
            {t("train-drill-next")}
          </Button>
        </DrillTable>
      ) : (
        <Loading label={t("train-drill-finding")} />
      )}
    </Frame>
  );
}

export default function DrillsPage() {
  const { path, query, url } = useLocation();
  const techniques = useResource(server.loadTechniques, []).data;
  const mistakes = path.startsWith("/train/mistakes");
  const { technique, variant } = query as Kind;
  const named = techniques?.find((each) => each.technique === technique);
  return (
    <Session
      key={`${url} ${playerChanges.value}`}
      kind={mistakes ? { mistakes } : { technique, variant }}
      title={mistakes ? t("train-mistakes") : (named?.title ?? t("train-drills"))}
    />
  );
}
