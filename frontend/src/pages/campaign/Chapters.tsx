import { capitalise } from "../../lib/format";
import { Icon } from "../../ui/Icon";
import { type Board, chaptersOf, linkTo, nextBoard } from "./order";

function standingOf({ first_try, won, game, tried }: Board) {
  if (first_try) return "first try";
  if (won) return "won";
  if (tried) return game ? "in play" : "tried";
}

function BoardLink({ board, number, isNext }: { board: Board; number: number; isNext: boolean }) {
  const standing = standingOf(board);
  return (
    <a
      class="campaign-board"
      href={linkTo(board)}
      data-won={board.won}
      aria-current={isNext ? "step" : undefined}
    >
      <span class="campaign-number numeric">{number}</span>
      <span class="campaign-about">
        <strong>{board.title}</strong>
        <span class="muted small">
          {capitalise(board.grade)}
          {standing && ` · ${standing}`}
        </span>
      </span>
      {board.won && <Icon name={board.first_try ? "star" : "check"} />}
    </a>
  );
}

export function Chapters({ boards }: { boards: Board[] }) {
  const next = nextBoard(boards);
  return (
    <>
      {chaptersOf(boards).map(({ title, first, boards: members }) => (
        <section key={first} class="campaign-chapter">
          {title && <h2>{title}</h2>}
          <ol start={first}>
            {members.map((board, index) => (
              <li key={board.puzzle}>
                <BoardLink board={board} number={first + index} isNext={board === next} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
