import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { once } from "../../lib/once";
import { deviceStore } from "../../lib/storage";
import { useResource } from "../../lib/useResource";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Empty, Loaded } from "../../ui/States";
import { Exercise } from "./Exercise";
import { useCentredLink } from "./useCentredLink";
import "./techniques.css";

type Lesson = Schemas["Lesson"];
type Topic = Pick<Lesson, "technique" | "title" | "text">;

const loadLessons = once(() => unwrap(api.GET("/api/v1/lessons/")));

/** Hints can name these too, though they are ways of thinking rather than shapes to practise. */
const NOTES: Topic[] = [
  {
    technique: "number_pair",
    title: "Number pair",
    text:
      "1-1 and 1-2 are two cases of one idea, which works for any numbers that share hidden " +
      "cells. Ask how many mines the shared cells can hold, at least and at most. If the fewest " +
      "already satisfy one number, its other cells are safe. If even the most leave it needing " +
      "all of its other cells, those are mines.",
  },
  {
    technique: "case_analysis",
    title: "Case analysis",
    text:
      "When no sum settles a cell, suppose that it is a mine and follow what the nearby clues " +
      "then force. If some clue ends up with too many mines or too few, the cell is safe. It " +
      "works the other way round as well. Pick a cell that several clues touch, since a wrong " +
      "supposition fails soonest there.",
  },
];

const linkTo = ({ technique }: Topic) => `/learn/techniques/${technique}`;
const solvedBefore = () => [deviceStore.read<string[]>("lessons") ?? []].flat();

function Course({ lessons }: { lessons: Lesson[] }) {
  const { technique = lessons[0]?.technique } = useRoute().params;
  const [solved, setSolved] = useState(solvedBefore);
  const isSolved = (topic: Topic) => solved.includes(topic.technique);
  const topics = [...lessons, ...NOTES];
  const topic = topics.find((each) => each.technique === technique);
  const lesson = lessons.find((each) => each === topic);
  const next = lesson && lessons[lessons.indexOf(lesson) + 1];

  const remember = () => {
    const all = [...new Set([...solvedBefore(), ...solved, String(technique)])];
    deviceStore.write("lessons", all);
    setSolved(all);
  };

  return (
    <>
      <p class="muted">
        Simplest first. You have solved {lessons.filter(isSolved).length} of {lessons.length}.
      </p>
      <nav ref={useCentredLink(topic)} class="learn-lessons" aria-label="Lessons">
        {topics.map((each) => (
          <a href={linkTo(each)} aria-current={each === topic ? "page" : undefined}>
            {isSolved(each) && <Icon name="check" />}
            {each.title}
            {isSolved(each) && <span class="visually-hidden">, solved</span>}
          </a>
        ))}
      </nav>
      {topic ? (
        <>
          <h2>{topic.title}</h2>
          <p>{topic.text}</p>
        </>
      ) : (
        <Empty icon="learn" title="There is no such lesson">
          <p>Choose one from the list above.</p>
        </Empty>
      )}
      {lesson && (
        <Exercise key={lesson.technique} lesson={lesson} onSolved={remember}>
          <LinkButton kind="primary" href={next ? linkTo(next) : "/"}>
            {next ? "Next lesson" : "Play a game"}
          </LinkButton>
        </Exercise>
      )}
    </>
  );
}

export function Techniques() {
  const resource = useResource(loadLessons, []);
  return <Loaded resource={resource}>{(lessons) => <Course lessons={lessons} />}</Loaded>;
}
