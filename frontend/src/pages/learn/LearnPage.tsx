import type { ComponentType } from "preact";
import { useRoute } from "preact-iso/router";
import { useTitle } from "../../lib/dom";
import { t } from "../../lib/words";
import { NotFound } from "../../shell/NotFound";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Basics } from "./chapters/Basics";
import { Gestures } from "./chapters/Gestures";
import { Interruptions } from "./chapters/Interruptions";
import { Levels } from "./chapters/Levels";
import { Measures } from "./chapters/Measures";
import { Mistakes } from "./chapters/Mistakes";
import { Questions } from "./chapters/Questions";
import { Strategy } from "./chapters/Strategy";
import { Tessera } from "./chapters/Tessera";
import { Variants } from "./chapters/Variants";
import { Techniques } from "./Techniques";
import { useCentredLink } from "./useCentredLink";
import "./learn.css";

interface Chapter {
  slug?: string;
  /** A message. */
  title: string;
  Body: ComponentType;
}

const CHAPTERS: Chapter[] = [
  { title: "learn-basics-title", Body: Basics },
  { slug: "variants", title: "learn-variants-title", Body: Variants },
  { slug: "tessera", title: "learn-tessera-title", Body: Tessera },
  { slug: "controls", title: "learn-controls-title", Body: Gestures },
  { slug: "levels", title: "learn-levels-title", Body: Levels },
  { slug: "techniques", title: "learn-techniques-title", Body: Techniques },
  { slug: "strategy", title: "learn-strategy-title", Body: Strategy },
  { slug: "mistakes", title: "learn-mistakes-title", Body: Mistakes },
  { slug: "practice", title: "learn-practice-title", Body: Interruptions },
  { slug: "3bv", title: "learn-3bv-title", Body: Measures },
  { slug: "faq", title: "learn-faq-title", Body: Questions },
];

const linkTo = ({ slug }: Chapter) => (slug ? `/learn/${slug}` : "/learn");

function Reader({ chapter }: { chapter: Chapter }) {
  const next = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  useTitle(t(chapter.title));
  return (
    <div class="page learn">
      <nav ref={useCentredLink(chapter)} class="learn-contents" aria-label={t("lessons-chapters")}>
        {CHAPTERS.map((each) => (
          <a href={linkTo(each)} aria-current={each === chapter ? "page" : undefined}>
            {t(each.title)}
          </a>
        ))}
      </nav>
      <article class="stack learn-text">
        <h1>{t(chapter.title)}</h1>
        <chapter.Body />
        <div class="learn-onward">
          {next ? (
            <LinkButton href={linkTo(next)}>
              {t("lessons-next-chapter", { title: t(next.title) })} <Icon name="right" />
            </LinkButton>
          ) : (
            <LinkButton kind="primary" href="/">
              {t("common-play-a-game")}
            </LinkButton>
          )}
        </div>
      </article>
    </div>
  );
}

export default function LearnPage() {
  const { params } = useRoute();
  const chapter = CHAPTERS.find(({ slug }) => slug === params.chapter);
  const exists = chapter && (!params.technique || chapter.Body === Techniques);
  return exists ? <Reader chapter={chapter} /> : <NotFound />;
}
