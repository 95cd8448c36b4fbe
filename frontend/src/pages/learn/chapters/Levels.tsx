import type { Level } from "../../../api/types";
import { formatPercent, levelName } from "../../../lib/format";
import { rich, t } from "../../../lib/words";
import { useResource } from "../../../state/useResource";
import { loadVariants } from "../../../state/variants";
import { Loaded } from "../../../ui/States";
import { type Column, Table } from "../../../ui/Table";

const columns = (): Column<Level>[] => [
  { title: t("stats-level"), class: "main strong", cell: ({ name }) => levelName(name) },
  { title: t("lessons-size"), cell: ({ rows, cols }) => `${rows} × ${cols}` },
  { title: t("lessons-mines"), cell: ({ mines }) => mines },
  {
    title: t("lessons-density"),
    class: "extra",
    cell: ({ rows, cols, mines }) => formatPercent(mines / (rows * cols)),
  },
  { title: t("lessons-least-3bv"), cell: ({ min_bbbv }) => min_bbbv },
];

export function Levels() {
  return (
    <>
      <p class="learn-lead">{t("learn-levels-1-lead")}</p>
      <h2>{t("learn-levels-2-h2")}</h2>
      <div class="card learn-table">
        <Loaded resource={useResource(loadVariants, [])}>
          {(variants) => (
            <Table
              label={t("lessons-levels")}
              columns={columns()}
              rows={
                variants.find(({ levels, shaped }) => levels.length > 1 && !shaped)?.levels ?? []
              }
            />
          )}
        </Loaded>
      </div>
      <p>{rich("learn-levels-3-p", {}, { link: "/learn/3bv" })}</p>
      <h2>{t("learn-levels-4-h2")}</h2>
      <p>{t("learn-levels-5-p")}</p>
      <dl class="learn-terms">
        <dt>{t("learn-levels-6-dt")}</dt>
        <dd>{t("learn-levels-7-dd")}</dd>
        <dt>{t("learn-levels-8-dt")}</dt>
        <dd>{t("learn-levels-9-dd")}</dd>
        <dt>{t("learn-levels-10-dt")}</dt>
        <dd>{t("learn-levels-11-dd")}</dd>
        <dt>{t("learn-levels-12-dt")}</dt>
        <dd>{t("learn-levels-13-dd")}</dd>
      </dl>
      <p>{t("learn-levels-14-p")}</p>
      <h2>{t("learn-levels-15-h2")}</h2>
      <p>{t("learn-levels-16-p")}</p>
    </>
  );
}
