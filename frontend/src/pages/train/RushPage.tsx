import { useEffect, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { hasCode, messageOf } from "../../api/errors";
import { withRetries } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { formatClock } from "../../lib/format";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/States";
import { attend, toast } from "../../ui/Toast";
import { DrillTable } from "./DrillTable";
import { Frame } from "./Frame";
import { useLeaving } from "./hooks";
import { type Answer, type Drill, loadTraining, type Result, sendAnswer } from "./requests";

const STRIKES = [0, 1, 2];
const TICK_MS = 200;

/** With the moment at which it ends, by this device's clock. */
type Rush = Schemas["Rush"] & { endsAt: number };

interface Answered {
  drill: Drill;
  result: Result;
}

const timed = (rush: Schemas["Rush"]): Rush => ({
  ...rush,
  endsAt: Date.now() + rush.time_left_ms,
});

const readRush = (id: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v1/rushes/{id}/", { params: { path: { id } }, signal }));

function Counters({ rush: { endsAt, score, strikes } }: { rush: Rush }) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="train-figures numeric">
      <span
        class="train-strikes"
        role="img"
        aria-label={t("train-rush-strikes", { count: strikes })}
      >
        {STRIKES.map((index) => (
          <span key={index} class={index < strikes ? "is-wrong" : undefined}>
            <Icon name="close" />
          </span>
        ))}
      </span>
      <strong class="is-right" title={t("train-rush-score")}>
        <Icon name="check" /> {score}
      </strong>
      <strong role="timer">{formatClock(endsAt - Date.now() + 999)}</strong>
    </p>
  );
}

function Answers({ answers, onPick }: { answers: Answered[]; onPick: (one: Answered) => void }) {
  return (
    <ol class="train-answers" aria-label={t("train-rush-answers")}>
      {answers.map((each) => (
        <li key={each.drill.id}>
          <Button
            class={each.result.correct ? "is-right" : "is-wrong"}
            icon={each.result.correct ? "check" : "close"}
            onClick={() => onPick(each)}
          >
            <span class="visually-hidden">
              {each.result.correct ? t("train-rush-answer-right") : t("train-rush-answer-wrong")}
            </span>
            {each.result.hint.title}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Session({ best, running }: { best: number | null; running?: Rush }) {
  const leaving = useLeaving();
  const [rush, setRush] = useState(running);
  const [sent, setSent] = useState<Answer>();
  const [answers, setAnswers] = useState<Answered[]>([]);
  const [reviewed, setReviewed] = useState<Answered>();
  const [isStarting, setStarting] = useState(false);

  const follow = (request: (signal: AbortSignal) => Promise<Schemas["Rush"]>) =>
    attend(withRetries(request, { signal: leaving })).then(
      (latest) => setRush(timed(latest)),
      (error) => leaving.aborted || toast(messageOf(error)),
    );
  const start = async () => {
    setStarting(true);
    await follow((signal) => asPlayer(() => unwrap(api.POST("/api/v1/rushes/", { signal }))));
    setAnswers([]);
    setStarting(false);
  };
  // The server says when it is over.
  useEffect(() => {
    if (!rush?.time_left_ms) return;
    const check = () => follow((signal) => readRush(rush.id, signal));
    const timer = setTimeout(check, rush.endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [rush]);

  const answer = async (drill: Drill, given: Answer) => {
    setSent(given);
    try {
      const result = await attend(sendAnswer(drill, given, leaving));
      setAnswers([...answers, { drill, result }]);
      if (result.rush) setRush(timed(result.rush));
    } catch (error) {
      if (rush && hasCode(error, "rush_over")) await follow((signal) => readRush(rush.id, signal));
      else if (!leaving.aborted) toast(messageOf(error));
    }
    setSent(undefined);
  };

  if (rush?.drill) {
    const { drill } = rush;
    const last = answers.at(-1)?.result;
    const note = last && (
      <p
        key={drill.id}
        class={`train-flash ${last.correct ? "is-right" : "is-wrong"}`}
        role="status"
      >
        {last.correct ? t("train-rush-was-right") : t("train-rush-was-wrong")}
      </p>
    );
    return (
      <Frame title={t("train-rush")} aside={<Counters rush={rush} />}>
        <DrillTable {...{ drill, sent, note }} onAnswer={(given) => answer(drill, given)} />
      </Frame>
    );
  }
  if (reviewed) {
    return (
      <Frame title={t("train-rush")}>
        <DrillTable {...reviewed}>
          <Button kind="primary" onClick={() => setReviewed(undefined)}>
            {t("train-rush-back")}
          </Button>
        </DrillTable>
      </Frame>
    );
  }
  const ending =
    rush && (rush.strikes < STRIKES.length ? t("train-rush-time-up") : t("train-rush-struck-out"));
  const isBest = rush && rush.score > (rush.best ?? 0);
  const record = rush ? Math.max(rush.score, rush.best ?? 0) : best;
  return (
    <Frame title={t("train-rush")}>
      <Empty
        icon={isBest ? "trophy" : "clock"}
        title={isBest ? t("train-rush-record") : (ending ?? t("train-rush-length"))}
      >
        {!rush && <p>{t("train-rush-how")}</p>}
        <Figures items={{ [t("train-rush-score")]: rush?.score, [t("train-rush-best")]: record }} />
        <Button kind="primary" icon="play" disabled={isStarting} onClick={start}>
          {rush ? t("train-rush-again") : t("train-rush-start")}
        </Button>
        {answers.length > 0 && <Answers answers={answers} onPick={setReviewed} />}
      </Empty>
    </Frame>
  );
}

async function load() {
  const training = await loadTraining();
  const id = training?.running_rush;
  return { best: training?.best_rush ?? null, running: id ? timed(await readRush(id)) : undefined };
}

export default function RushPage() {
  return <Loaded resource={useResource(load, [])}>{(found) => <Session {...found} />}</Loaded>;
}
