/** How the draft stands, and the ways on from it: finishing, playing, the proof and publishing. */
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { ApiError, messageOf } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { findCells } from "../../board/model";
import { hrefOf } from "../../game/address";
import { plural } from "../../lib/format";
import { accountLink, designLink } from "../../lib/links";
import { player } from "../../state/player";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";
import { designPath, GRADES, useAction } from "../gallery/designs";
import type { Design } from "./draft";
import type { Editor } from "./editor";
import type { ProofStep } from "./scenes";

/** The server finishes no smaller picture. */
const FEWEST_CELLS = 20;
export const LONGEST_TITLE = 60;

const PROVED: Record<string, string> = {
  easy: "Proved: easy, with no guess.",
  medium: "Proved: medium, with no guess.",
  hard: "Proved: hard, with no guess.",
};

function wordsFor(verdict: NonNullable<Design["verdict"]>): [string, string] {
  const { solvable, needs_guess, grade, stalls, hard_stalls, stuck, cells, mines, clues } = verdict;
  if (solvable) {
    const depth = `Stalls: ${stalls}. Hard ones: ${hard_stalls}. Mines: ${mines}.`;
    return [PROVED[grade ?? ""] ?? "", depth];
  }
  if (needs_guess) {
    const undecided = plural(findCells(stuck ?? [], ".").length, "outlined cell");
    return ["It needs a guess.", `The clues do not decide ${undecided}.`];
  }
  if (mines + clues.length >= cells) return ["Nothing is left to solve.", "Keep a safe cell shut."];
  return [
    "The solver could not tell in time.",
    "Open a cell or add a total to shorten its search.",
  ];
}

function Standing({ editor }: { editor: Editor }) {
  const { shape, layout } = editor.board.value;
  const verdict = editor.isJudged ? editor.design.value?.verdict : undefined;
  const missing = FEWEST_CELLS - shape.cells.length;
  let words = verdict ? wordsFor(verdict) : ["Checking…", ""];
  const isPicture = !layout.join("").includes("*");
  if (isPicture) {
    const next = `Paint ${plural(missing, "more cell")}.`;
    words = [
      "Draw a picture, and we make it a puzzle.",
      missing > 0 ? next : "We place the mines and the clues.",
    ];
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
    ? `Waiting behind ${plural(progress.ahead, "other picture")}…`
    : "Your picture is next…";
  return (
    <>
      <p class="standing" role="status">
        <strong>{progress.begun ? "Placing the mines and clues…" : waiting}</strong>
      </p>
      <div class="finishing">
        <progress aria-label="Finishing" {...(progress.begun && { value: progress.share })} />
        <Button onClick={() => run(editor.cancelFinishing)}>Cancel</Button>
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
      const path = designPath((await editor.save()).id);
      if (isGuest) return route(accountLink("register"));
      route(designLink(await unwrap(api.POST("/api/v1/designs/{id}/publish/", path))), true);
    });
  };
  return (
    <Dialog title="Publish" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label="Title"
          required
          maxLength={LONGEST_TITLE}
          value={editor.title.value}
          help="It goes into the gallery under your name, and never changes after that."
          error={error}
          onInput={(event) => editor.rename(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" aria-busy={isBusy}>
          {isGuest ? "Register to publish" : "Publish"}
        </Button>
      </form>
    </Dialog>
  );
}

function whyUnsaved(error: unknown) {
  const cause = error instanceof ApiError ? error.fields.board?.[0] : undefined;
  return `Your last change is not saved. ${cause ?? messageOf(error)}`;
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
  const saved = async () => designPath((await editor.save()).id);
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
            Play
          </Button>
          <Button onClick={() => run(prove)}>Proof</Button>
          <Button kind="primary" disabled={!isProved} onClick={() => setPublishing(true)}>
            Publish
          </Button>
        </div>
      )}
      <div class="finishing">
        <Segmented label="Grade" options={GRADES} value={grade} onChange={setGrade} />
        <Button
          kind={hasMines ? "plain" : "primary"}
          disabled={shape.cells.length < FEWEST_CELLS}
          aria-busy={isBusy}
          onClick={() => run(() => editor.finish(grade))}
        >
          Finish it for me
        </Button>
      </div>
      {isPublishing && <PublishDialog editor={editor} onClose={() => setPublishing(false)} />}
    </>
  );
}
