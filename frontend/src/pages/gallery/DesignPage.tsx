import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode } from "../../api/errors";
import type { Schemas } from "../../api/types";
import { hrefOf } from "../../game/address";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { accountLink, designLink, withQuery } from "../../lib/links";
import { player } from "../../state/player";
import { useResource } from "../../state/useResource";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Download } from "../../ui/Download";
import { Field } from "../../ui/Field";
import { Figures } from "../../ui/Figures";
import { Empty, Loaded } from "../../ui/States";
import { share } from "../../ui/share";
import { toast } from "../../ui/Toast";
import { designPath, gradeOf, pictureOf, readDesign, titleOf, useAction } from "./designs";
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
      toast("Thank you. Staff will look at it.");
      onClose();
    });
  };
  return (
    <Dialog title="Report this design" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field
          label="What is wrong with it?"
          help="Only staff read this."
          maxLength={500}
          value={reason}
          error={error}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" aria-busy={isBusy}>
          Report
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
          {design.solved ? "Play again" : "Play"}
        </LinkButton>
        {!hidden && (
          <>
            <Button icon="heart" aria-pressed={liked} onClick={() => run(like)}>
              Like
            </Button>
            <IconButton
              icon="share"
              label="Share this design"
              onClick={() => share(design.url, "Link copied.")}
            />
          </>
        )}
      </div>
      <div class="cluster">
        {(mine || design.solved) && (
          <Download filename={`${titleOf(design)}.puz`} load={file}>
            Download .puz
          </Download>
        )}
        {board && (
          <Button icon="pencil" onClick={() => run(() => copy(board))}>
            Edit a copy
          </Button>
        )}
        <Button
          kind={mine ? "danger" : "quiet"}
          onClick={() => setDialog(mine ? "delete" : "report")}
        >
          {mine ? "Delete" : "Report"}
        </Button>
        <LinkButton kind="quiet" href="/designs">
          All designs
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
          title="Delete this design?"
          action="Delete"
          onConfirm={() => run(remove)}
          onClose={close}
        >
          It leaves the gallery with its likes and solves, and cannot be brought back.
        </Confirm>
      )}
    </>
  );
}

function Showing({ design, onChange }: Props) {
  const { author, official, cells, stalls, solves, likes } = design;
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
            <a href={theirs}>
              <bdi>{author}</bdi>
            </a>
            {design.featured && <span class="badge">Featured</span>}
            {design.solved && <span class="badge">Solved</span>}
          </p>
        </div>
        {design.hidden && <p class="field-error">Staff have hidden this. Only you can see it.</p>}
        <Figures
          items={{
            Grade: gradeOf(design),
            Cells: String(cells),
            Stalls: String(stalls),
            Solves: String(solves),
            Likes: String(likes),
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
  useTitle(resource.data ? titleOf(resource.data) : "Gallery");
  if (hasCode(resource.error, "not_found")) {
    return (
      <Empty icon="search" title="This design is not in the gallery">
        <LinkButton href="/designs">All designs</LinkButton>
      </Empty>
    );
  }
  return (
    <Loaded resource={resource}>
      {(design) => <Showing design={design} onChange={resource.reload} />}
    </Loaded>
  );
}
