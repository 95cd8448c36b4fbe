import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import { once } from "../../api/retry";
import type { Schemas } from "../../api/types";
import { deviceStore } from "../../lib/storage";
import { t } from "../../lib/words";
import { useResource } from "../../state/useResource";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/States";
import { drillsLink, loadTechniques } from "../train/requests";
import { Exercise } from "./Exercise";
import { useCentredLink } from "./useCentredLink";
import "./techniques.css";

type Lesson = Schemas["Lesson"];

const loadLessons = once(() => unwrap(api.GET("/api/v1/lessons/")));

const linkTo = ({ technique }: Lesson) => `/learn/techniques/${technique}`;
const solvedBefore = () => [deviceStore.read<string[]>("lessons") ?? []].flat();

function Course({ lessons }: { lessons: Lesson[] }) {
  const { technique = lessons[0]?.technique } = useRoute().params;
  const [solved, setSolved] = useState(solvedBefore);
  const isSolved = (lesson: Lesson) => solved.includes(lesson.technique);
  const lesson = lessons.find((each) => each.technique === technique);
  const next = lesson && lessons[lessons.indexOf(lesson) + 1];

  const drilled = useResource(loadTechniques, []).data;
  const hasDrills = drilled?.some((each) => each.technique === technique);

  const remember = () => {
    const all = [...new Set([...solvedBefore(), ...solved, String(technique)])];
    deviceStore.write("lessons", all);
    setSolved(all);
  };

  return (
    <>
      <p class="muted">
        {t("lessons-progress", { solved: lessons.filter(isSolved).length, count: lessons.length })}
      </p>
      <nav ref={useCentredLink(lesson)} class="learn-lessons" aria-label={t("lessons-list")}>
        {lessons.map((each) => (
          <a href={linkTo(each)} aria-current={each === lesson ? "page" : undefined}>
            {isSolved(each) && <Icon name="check" />}
            {each.title}
            {isSolved(each) && <span class="visually-hidden">{t("lessons-is-solved")}</span>}
          </a>
        ))}
      </nav>
      {lesson ? (
        <>
          <h2>{lesson.title}</h2>
          <p>{lesson.text}</p>
        </>
      ) : (
        <Empty icon="learn" title={t("lessons-none")}>
          <p>{t("lessons-choose")}</p>
        </Empty>
      )}
      {lesson && (
        <Exercise key={lesson.technique} lesson={lesson} onSolved={remember}>
          <LinkButton kind="primary" href={next ? linkTo(next) : "/"}>
            {next ? t("lessons-next") : t("common-play-a-game")}
          </LinkButton>
        </Exercise>
      )}
      {lesson && drilled && (
        <div class="cluster">
          <LinkButton icon="play" href={drillsLink(hasDrills ? technique : undefined)}>
            {hasDrills ? t("lessons-drill") : t("lessons-drills")}
          </LinkButton>
        </div>
      )}
    </>
  );
}

export function Techniques() {
  const resource = useResource(loadLessons, []);
  return <Loaded resource={resource}>{(lessons) => <Course lessons={lessons} />}</Loaded>;
}
