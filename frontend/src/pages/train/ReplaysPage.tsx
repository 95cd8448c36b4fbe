import { useRef, useState } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { hasCode, messageOf } from "../../api/errors";
import { withRetries } from "../../api/retry";
import type { Game } from "../../api/types";
import { asPlayer } from "../../game/sync/dealer";
import { formatTime } from "../../lib/format";
import { t } from "../../lib/words";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { StatusBadge } from "../../ui/StatusBadge";
import { Frame } from "./Frame";
import { useLeaving } from "./hooks";
import { asBody } from "./requests";

const MAX_BYTES = 1024 * 1024;

interface Outcome {
  name: string;
  game?: Game;
  isKnown?: boolean;
  failure?: string;
}

async function importFile(file: File, leaving: AbortSignal): Promise<Outcome> {
  const { name } = file;
  if (file.size > MAX_BYTES) return { name, failure: t("train-file-too-large") };
  // Read first: a folder cannot be sent, and would look like a connection to wait for.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { name, failure: t("train-file-unopened") };
  const send = async (signal: AbortSignal) => {
    const call = api.POST("/api/v1/replays/", { ...asBody(new Blob([bytes])), signal });
    return { name, game: await unwrap(call), isKnown: (await call).response.status === 200 };
  };
  return withRetries((signal) => asPlayer(() => send(signal)), { signal: leaving }).catch(
    (error) => ({
      name,
      failure: hasCode(error, "unreadable_replay") ? error.message : messageOf(error),
    }),
  );
}

function Line({ name, game, isKnown, failure }: Outcome) {
  return (
    <li>
      <bdi>{game ? <a href={`/games/${game.id}`}>{name}</a> : name}</bdi>
      {game ? (
        <span class="cluster muted small numeric">
          {isKnown && <span class="badge">{t("train-file-known")}</span>}
          <StatusBadge status={game.status} />
          {game.rows} × {game.cols} · {formatTime(game.result?.time_ms ?? 0)}
        </span>
      ) : (
        <span class="field-error small">{failure}</span>
      )}
    </li>
  );
}

export default function ReplaysPage() {
  const leaving = useLeaving();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [total, setTotal] = useState(0);
  const [isOver, setOver] = useState(false);
  const queue = useRef(Promise.resolve());

  const take = (files: FileList | null | undefined) => {
    const chosen = Array.from(files ?? []);
    setTotal((count) => count + chosen.length);
    for (const file of chosen) {
      queue.current = queue.current.then(async () => {
        const outcome = await importFile(file, leaving);
        setOutcomes((earlier) => [...earlier, outcome]);
      });
    }
  };
  const drag = (event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  };

  const failed = outcomes.filter(({ failure }) => failure);
  const read = outcomes.filter(({ game }) => game);
  return (
    <Frame title={t("train-replays")}>
      <label
        class="train-drop"
        data-over={isOver}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <Icon name="upload" />
        <strong>{t("train-files-choose")}</strong>
        <span class="muted">{t("train-files-kinds")}</span>
        <input
          class="visually-hidden"
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
      </label>
      <p class="muted">{t("train-files-how")}</p>
      {total > 0 && (
        <section class="card stack">
          <p role="status" class="numeric">
            {outcomes.length < total
              ? t("train-files-reading", { count: outcomes.length + 1, total })
              : t("train-files-done", { read: read.length, refused: failed.length })}
          </p>
          {outcomes.length < total ? (
            <progress max={total} value={outcomes.length} aria-label={t("train-files-progress")} />
          ) : (
            read.length > 0 && (
              <div class="cluster">
                <LinkButton kind="primary" href="/train/insights">
                  {t("train-files-insights")}
                </LinkButton>
                <LinkButton href="/train/mistakes">{t("train-drill-mistakes")}</LinkButton>
              </div>
            )
          )}
          <ul class="train-files">
            {[...failed, ...read].map((each) => (
              <Line {...each} />
            ))}
          </ul>
        </section>
      )}
    </Frame>
  );
}
