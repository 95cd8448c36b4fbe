/** How the draft stands, and the ways on from it: finishing, playing, the proof and publishing. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { findCells } from "../../board/model";
import { hrefOf } from "../../game/address";
import { gradeName } from "../../lib/format";
import { accountLink, designLink } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { useAction } from "../../state/useAction";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { designPath } from "../gallery/designs";
import type { Design } from "./draft";
import type { Editor } from "./editor";
import type { ProofStep } from "./scenes";

/** The server finishes no smaller picture. */
const FEWEST_CELLS = 20;
const GRADES = ["easy", "medium", "hard"] as const;
export const LONGEST_TITLE = 60;

function wordsFor(verdict: NonNullable<Design["verdict"]>): [string, string] {
  const { solvable, needs_guess, grade, stalls, hard_stalls, stuck, cells, mines, clues } = verdict;
  if (solvable) {
    const depth = t("workshop-depth", { stalls: stalls ?? 0, hard: hard_stalls ?? 0, mines });
    return [t(`workshop-proved-${grade}`), depth];
  }
  if (needs_guess) {
    const count = findCells(stuck ?? [], ".").length;
    return [t("workshop-needs-guess"), t("workshop-undecided", { count })];
  }
  if (mines + clues.length >= cells) return [t("workshop-nothing-left"), t("workshop-keep-shut")];
  return [t("workshop-could-not-tell"), t("workshop-shorten")];
}

function Standing({ editor }: { editor: Editor }) {
  const { shape, layout } = editor.board.value;
  const verdict = editor.isJudged ? editor.design.value?.verdict : undefined;
  const missing = FEWEST_CELLS - shape.cells.length;
  let words = verdict ? wordsFor(verdict) : [t("workshop-checking"), ""];
  const isPicture = !layout.join("").includes("*");
  if (isPicture) {
    const next = t("workshop-paint-more", { count: missing });
    words = [t("workshop-begin"), missing > 0 ? next : t("workshop-we-place")];
  }
  return (
    <p class="standing" role="status" data-solvable={isPicture ? undefined : verdict?.solvable}>
      <strong>{words[0]}</strong> <span class="muted small">{words[1]}</span>
    </p>
  );
}

function Progress({ editor, progress }: { editor: Editor; progress: Schemas["FinishProgress"] }) {
  const { run, error } = useAction();
  const waiting = progress.ahead
    ? t("workshop-waiting", { count: progress.ahead })
    : t("workshop-next-in-line");
  return (
    <>
      <p class="standing" role="status">
        <strong>{progress.begun ? t("workshop-placing") : waiting}</strong>
      </p>
      <div class="finishing">
        <progress
          aria-label={t("workshop-finishing")}
          {...(progress.begun && { value: progress.share })}
        />
        <Button onClick={() => run(editor.cancelFinishing)}>{t("workshop-cancel")}</Button>
      </div>
      {error && <p class="field-error small">{error}</p>}
    </>
  );
}

function PublishDialog({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const { route } = useLocation();
  const { run, error, isBusy } = useAction();
  const isGuest = player.value?.guest;
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      const path = designPath((await editor.onScreen()).id);
      if (isGuest) return route(accountLink("register"));
      route(designLink(await unwrap(api.POST("/api/v1/designs/{id}/publish/", path))), true);
    });
  };
  return (
    <Dialog title={t("workshop-publish")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("workshop-design-title")}
          required
          maxLength={LONGEST_TITLE}
          value={editor.title.value}
          help={t("workshop-publish-help")}
          error={error}
          onInput={(event) => editor.rename(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" aria-busy={isBusy}>
          {isGuest ? t("workshop-register") : t("workshop-publish")}
        </Button>
      </form>
    </Dialog>
  );
}

function whyUnsaved(error: unknown) {
  const cause = error instanceof ApiError ? error.fields.board?.[0] : undefined;
  return t("workshop-unsaved", { cause: cause ?? messageOf(error) });
}

export function Outcome(props: { editor: Editor; onProof: (steps: ProofStep[]) => void }) {
  const { editor, onProof } = props;
  const { route } = useLocation();
  const [grade, setGrade] = useState<Schemas["DesignGrade"]>("medium");
  const [isPublishing, setPublishing] = useState(false);
  const { run, error, isBusy } = useAction();
  const design = editor.design.value;
  if (design?.progress) return <Progress editor={editor} progress={design.progress} />;

  const { shape, layout } = editor.board.value;
  const hasMines = layout.join("").includes("*");
  const isProved = editor.isJudged && design?.verdict?.solvable;
  const saved = async () => designPath((await editor.onScreen()).id);
  const play = async () => {
    const game = await unwrap(api.POST("/api/v1/designs/{id}/play/", await saved()));
    route(hrefOf({ game: game.id }));
  };
  const prove = async () =>
    onProof(await unwrap(api.GET("/api/v1/designs/{id}/proof/", await saved())));
  const saveError = editor.hasUnsaved && editor.saveError.value;
  const trouble = saveError ? whyUnsaved(saveError) : error || (editor.isJudged && design?.failure);
  return (
    <>
      {trouble ? (
        <p class="standing field-error small" role="alert">
          {trouble}
        </p>
      ) : (
        <Standing editor={editor} />
      )}
      {hasMines && (
        <div class="ways">
          <Button icon="play" onClick={() => run(play)}>
            {t("gallery-play")}
          </Button>
          <Button onClick={() => run(prove)}>{t("workshop-proof")}</Button>
          <Button kind="primary" disabled={!isProved} onClick={() => setPublishing(true)}>
            {t("workshop-publish")}
          </Button>
        </div>
      )}
      <div class="finishing">
        <Segmented
          label={t("workshop-grade")}
          options={GRADES.map((value) => ({ value, label: gradeName(value) }))}
          value={grade}
          onChange={setGrade}
        />
        <Button
          kind={hasMines ? "plain" : "primary"}
          disabled={shape.cells.length < FEWEST_CELLS}
          aria-busy={isBusy}
          onClick={() => run(() => editor.finish(grade))}
        >
          {t("workshop-finish")}
        </Button>
      </div>
      {isPublishing && <PublishDialog editor={editor} onClose={() => setPublishing(false)} />}
    </>
  );
}
