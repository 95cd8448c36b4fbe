import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { hasCode, isSignedOut } from "../../api/errors";
import { asPlayer } from "../../game/sync/dealer";
import { useTitle } from "../../lib/dom";
import { designLink } from "../../lib/links";
import { rich, t } from "../../lib/words";
import { loadPlayer } from "../../state/player";
import { useAction } from "../../state/useAction";
import { usePages } from "../../state/usePages";
import { useResource } from "../../state/useResource";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/States";
import { ShowMore } from "../../ui/Table";
import { DesignTile } from "../gallery/DesignTile";
import { designPath } from "../gallery/designs";
import { Shelf } from "../puzzles/Tile";
import { Bench } from "./Bench";
import { Editor } from "./editor";
import { LONGEST_TITLE } from "./Outcome";
import "./workshop.css";

const uploadDesign = (file: File) =>
  asPlayer(() =>
    unwrap(
      api.POST("/api/v1/designs/upload/", {
        // The schema can only call bytes a string; the file itself is what is sent.
        body: file.name,
        bodySerializer: () => file,
        headers: { "Content-Type": "application/octet-stream" },
      }),
    ),
  );

async function loadOwn(query: { page?: number }) {
  if (!(await loadPlayer())) return { results: [], next: null };
  return unwrap(api.GET("/api/v1/me/designs/", { params: { query } }));
}

/** The open draft's title and its deletion, and the ways to another. */
function Drafts({ editor }: { editor: Editor }) {
  const { route } = useLocation();
  const { run, error } = useAction();
  const [isDeleting, setDeleting] = useState(false);
  const id = editor.design.value?.id;
  const own = usePages(loadOwn, {});
  const others = own.data?.results.filter((design) => design.id !== id) ?? [];
  const upload = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) run(async () => route(designLink(await uploadDesign(file))));
    // Lets the same file be chosen again once it has been put right.
    input.value = "";
  };
  const remove = async () => {
    await editor.save().catch(() => {});
    await unwrap(api.DELETE("/api/v1/designs/{id}/", designPath(editor.design.value?.id ?? "")));
    route("/workshop", true);
  };
  return (
    <>
      <div class="drafts-bar">
        <Field
          label={t("workshop-design-title")}
          maxLength={LONGEST_TITLE}
          value={editor.title.value}
          // A save that crossed the worker's would put the unfinished picture into a copy.
          disabled={editor.design.value?.finishing}
          onInput={(event) => editor.rename(event.currentTarget.value)}
        />
        {id && <LinkButton href="/workshop">{t("workshop-new")}</LinkButton>}
        <label class="button">
          <Icon name="upload" />
          {t("workshop-open-file")}
          <input
            class="visually-hidden"
            type="file"
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        {id && (
          <Button kind="danger" onClick={() => setDeleting(true)}>
            {t("workshop-delete")}
          </Button>
        )}
      </div>
      <p class="muted small">{rich("workshop-saving", {}, { link: "/designs" })}</p>
      {error && (
        <p class="field-error" role="alert" ref={(p) => p?.scrollIntoView({ block: "nearest" })}>
          {error}
        </p>
      )}
      {others.length > 0 && (
        <Shelf title={t("workshop-yours")}>
          {others.map((design) => (
            <DesignTile key={design.id} design={design} />
          ))}
        </Shelf>
      )}
      <ShowMore more={own.more} />
      {isDeleting && (
        <Confirm
          title={t("workshop-delete-question")}
          action={t("gallery-delete")}
          onConfirm={() => run(remove)}
          onClose={() => setDeleting(false)}
        >
          {t("workshop-delete-warning")}
        </Confirm>
      )}
    </>
  );
}

export default function WorkshopPage() {
  useTitle(t("workshop-title"));
  const { route } = useLocation();
  const { id } = useRoute().params;
  /** A draft gets its address when it is first saved, and that must not open it afresh. */
  const visit = useRef({ id, saved: id, count: 0 }).current;
  if (id !== visit.id && !(id && id === visit.saved)) {
    visit.count++;
    visit.saved = id;
  }
  visit.id = id;
  const resource = useResource(() => Editor.open(id), [visit.count]);
  const design = resource.data?.design.value;
  useEffect(() => {
    if (!design || designLink(design) === location.pathname) return;
    visit.saved = design.id;
    route(designLink(design), true);
  }, [design?.id, design?.published_at]);

  if (hasCode(resource.error, "not_found") || isSignedOut(resource.error)) {
    return (
      <Empty icon="pencil" title={t("workshop-no-draft")}>
        <p>{t("workshop-private")}</p>
        <LinkButton href="/workshop">{t("workshop-new")}</LinkButton>
      </Empty>
    );
  }
  return (
    <div class="page workshop puzzles">
      <h1 class="visually-hidden">{t("workshop-title")}</h1>
      <Loaded resource={resource}>
        {(editor) => (
          <>
            <Bench editor={editor} />
            <Drafts editor={editor} />
          </>
        )}
      </Loaded>
    </div>
  );
}
