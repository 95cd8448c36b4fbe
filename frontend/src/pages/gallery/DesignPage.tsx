import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { hrefOf } from "../../game/address";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { formatCount } from "../../lib/format";
import { accountLink, designLink, withQuery } from "../../lib/links";
import { t } from "../../lib/words";
import { player } from "../../state/player";
import { useAction } from "../../state/useAction";
import { useResource } from "../../state/useResource";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Download } from "../../ui/Download";
import { Field } from "../../ui/Field";
import { Figures } from "../../ui/Figures";
import { Empty, Loaded } from "../../ui/States";
import { share } from "../../ui/share";
import { toast } from "../../ui/Toast";
import { designPath, gradeOf, pictureOf, readDesign, titleOf } from "./designs";
import "../puzzles/puzzles.css";
import "./gallery.css";

interface Props {
  design: Schemas["Design"];
  onChange: () => void;
}

function ReportDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [reason, setReason] = useState("");
  const { run, error, isBusy } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    const request = { ...designPath(id), body: { reason } };
    run(async () => {
      await asPlayer(() => unwrap(api.POST("/api/v1/designs/{id}/report/", request)));
      toast(t("gallery-reported"));
      onClose();
    });
  };
  return (
    <Dialog title={t("gallery-report-title")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("gallery-report-reason")}
          help={t("gallery-report-help")}
          maxLength={500}
          value={reason}
          error={error}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" aria-busy={isBusy}>
          {t("gallery-report")}
        </Button>
      </form>
    </Dialog>
  );
}

function Actions({ design, onChange }: Props) {
  const { id, title, board, liked, mine, hidden } = design;
  const { route } = useLocation();
  const { run, error } = useAction();
  const [dialog, setDialog] = useState<"report" | "delete">();
  const close = () => setDialog(undefined);
  const path = designPath(id);
  const like = async () => {
    if (!player.value || player.value.guest) return route(accountLink("register"));
    const address = "/api/v1/designs/{id}/like/";
    await unwrap(liked ? api.DELETE(address, path) : api.PUT(address, path));
    onChange();
  };
  const copy = async (board: Schemas["DesignBoard"]) =>
    route(designLink(await unwrap(api.POST("/api/v1/designs/", { body: { title, board } }))));
  const remove = async () => {
    await unwrap(api.DELETE("/api/v1/designs/{id}/", path));
    route("/workshop", true);
  };
  const file = () => unwrap(api.GET("/api/v1/designs/{id}/puz/", { ...path, parseAs: "blob" }));
  return (
    <>
      <div class="cluster design-ways">
        <LinkButton
          kind="primary"
          icon="play"
          href={design.puzzle ? hrefOf({ puzzle: design.puzzle }) : designLink(design)}
        >
          {design.solved ? t("gallery-play-again") : t("gallery-play")}
        </LinkButton>
        {!hidden && (
          <>
            <Button icon="heart" aria-pressed={liked} onClick={() => run(like)}>
              {t("gallery-like")}
            </Button>
            <IconButton
              icon="share"
              label={t("gallery-share")}
              onClick={() => share(design.url, t("gallery-link-copied"))}
            />
          </>
        )}
      </div>
      <div class="cluster">
        {(mine || design.solved) && (
          <Download filename={`${titleOf(design)}.puz`} load={file}>
            {t("gallery-download")}
          </Download>
        )}
        {board && (
          <Button icon="pencil" onClick={() => run(() => copy(board))}>
            {t("gallery-edit-copy")}
          </Button>
        )}
        <Button
          kind={mine ? "danger" : "quiet"}
          onClick={() => setDialog(mine ? "delete" : "report")}
        >
          {mine ? t("gallery-delete") : t("gallery-report")}
        </Button>
        <LinkButton kind="quiet" href="/designs">
          {t("gallery-all")}
        </LinkButton>
      </div>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
      {dialog === "report" && <ReportDialog id={id} onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          title={t("gallery-delete-question")}
          action={t("gallery-delete")}
          onConfirm={() => run(remove)}
          onClose={close}
        >
          {t("gallery-delete-warning")}
        </Confirm>
      )}
    </>
  );
}

function Showing({ design, onChange }: Props) {
  const { author, official, cells, stalls, solves, likes } = design;
  const name = <bdi>{author}</bdi>;
  const theirs = withQuery("/designs", official ? { search: author } : { author });
  return (
    <div class="page puzzles design">
      <span class="puzzle-picture">
        <img src={pictureOf(design)} alt="" />
      </span>
      <div class="stack">
        <div>
          <h1>
            <bdi>{titleOf(design)}</bdi>
          </h1>
          <p class="cluster">
            {design.private ? name : <a href={theirs}>{name}</a>}
            {design.featured && <span class="badge">{t("gallery-featured")}</span>}
            {design.solved && <span class="badge">{t("gallery-solved")}</span>}
          </p>
        </div>
        {design.hidden && <p class="field-error">{t("gallery-hidden-note")}</p>}
        <Figures
          items={{
            [t("gallery-grade")]: gradeOf(design),
            [t("gallery-cells")]: String(cells),
            [t("gallery-stalls")]: String(stalls),
            [t("gallery-solves")]: formatCount(solves),
            [t("gallery-likes")]: formatCount(likes),
          }}
        />
        <Actions design={design} onChange={onChange} />
      </div>
    </div>
  );
}

export default function DesignPage() {
  const id = useRoute().params.id ?? "";
  const resource = useResource(() => readDesign(id), [id]);
  useTitle(resource.data ? titleOf(resource.data) : t("gallery-title"));
  if (hasCode(resource.error, "not_found")) {
    return (
      <Empty icon="search" title={t("gallery-missing")}>
        <LinkButton href="/designs">{t("gallery-all")}</LinkButton>
      </Empty>
    );
  }
  return (
    <Loaded resource={resource}>
      {(design) => <Showing design={design} onChange={resource.reload} />}
    </Loaded>
  );
}
