import { rich, t } from "../../../lib/words";
import { LinkButton } from "../../../ui/Button";
import { Diagram } from "../Diagram";
import { cells, sketch } from "../sketch";

function Title({ name, href }: { name: string; href: string }) {
  return (
    <div class="learn-variant">
      <h2>{name}</h2>
      <LinkButton icon="play" href={href} aria-label={t("lessons-play", { variant: name })}>
        {t("common-play")}
      </LinkButton>
    </div>
  );
}

export function Variants() {
  return (
    <>
      <p class="learn-lead">{t("learn-variants-1-lead")}</p>
      <Title name={t("learn-variants-2-h2")} href="/play/tametsi/beginner" />
      <p>{t("learn-variants-3-p")}</p>
      <Diagram
        label={t("learn-variants-4-label")}
        {...sketch("oo..* ooF.. *.... ..... .*.*.", true)}
        highlights={{ rows: [3], safe: cells([3, 0], [3, 1], [3, 2], [3, 3], [3, 4]) }}
      >
        {t("learn-variants-5-caption")}
      </Diagram>
      <p>{t("learn-variants-6-p")}</p>
      <Title name={t("learn-variants-7-h2")} href="/play/noguess/beginner" />
      <p>{t("learn-variants-8-p")}</p>
      <Title name={t("learn-variants-9-h2")} href="/play/classic/beginner" />
      <p>{t("learn-variants-10-p")}</p>
      <Title name={t("learn-variants-11-h2")} href="/play/tessera/beginner" />
      <p>{rich("learn-variants-12-p", {}, { link: "/learn/tessera" })}</p>
      <Title name={t("learn-variants-13-h2")} href="/play/tentaizu/standard" />
      <p>{t("learn-variants-14-p")}</p>
      <Diagram
        label={t("learn-variants-15-label")}
        {...sketch("o..*. ..o*. .*... ...o* o*...")}
        showZeros
        highlights={{ clues: cells([0, 0]), safe: cells([0, 1], [1, 0], [1, 1]) }}
      >
        {t("learn-variants-16-caption")}
      </Diagram>
    </>
  );
}
