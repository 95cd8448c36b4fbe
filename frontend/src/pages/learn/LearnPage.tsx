import type { ComponentType } from "preact";
import { useRoute } from "preact-iso/router";
import { useTitle } from "../../lib/dom";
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
  title: string;
  Body: ComponentType;
}

const CHAPTERS: Chapter[] = [
  { title: "How to play", Body: Basics },
  { slug: "variants", title: "Variants", Body: Variants },
  { slug: "tessera", title: "Tessera", Body: Tessera },
  { slug: "controls", title: "Controls", Body: Gestures },
  { slug: "levels", title: "Levels and grades", Body: Levels },
  { slug: "techniques", title: "Techniques", Body: Techniques },
  { slug: "strategy", title: "Strategy", Body: Strategy },
  { slug: "mistakes", title: "Common mistakes", Body: Mistakes },
  { slug: "practice", title: "Pauses and practice", Body: Interruptions },
  { slug: "3bv", title: "3BV and rankings", Body: Measures },
  { slug: "faq", title: "FAQ", Body: Questions },
];

const linkTo = ({ slug }: Chapter) => (slug ? `/learn/${slug}` : "/learn");

function Reader({ chapter }: { chapter: Chapter }) {
  const next = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  useTitle(chapter.title);
  return (
    <div class="page learn">
      <nav ref={useCentredLink(chapter)} class="learn-contents" aria-label="Chapters">
        {CHAPTERS.map((each) => (
          <a href={linkTo(each)} aria-current={each === chapter ? "page" : undefined}>
            {each.title}
          </a>
        ))}
      </nav>
      <article class="stack learn-text">
        <h1>{chapter.title}</h1>
        <chapter.Body />
        <div class="learn-onward">
          {next ? (
            <LinkButton href={linkTo(next)}>
              Next chapter: {next.title} <Icon name="right" />
            </LinkButton>
          ) : (
            <LinkButton kind="primary" href="/">
              Play a game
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
