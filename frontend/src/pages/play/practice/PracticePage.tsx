import { useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { Schemas, Variant } from "../../../api/types";
import { type Address, hrefOf, levelOf, nearest, parseAddress } from "../../../game/address";
import { OutOfStock, PracticeDealer } from "../../../game/practice/dealer";
import { stockedKinds } from "../../../game/practice/stock";
import type { Session } from "../../../game/session";
import { formatCount, formatTime, gradeName } from "../../../lib/format";
import { t } from "../../../lib/words";
import { NotFound } from "../../../shell/NotFound";
import { boardName, findVariant, variants } from "../../../state/variants";
import { Button, LinkButton } from "../../../ui/Button";
import { Empty } from "../../../ui/States";
import { Picker } from "../choosing/Picker";
import { type Onward, ResultCard } from "../result/ResultCard";
import { Table } from "../table/Table";
import { useVariants } from "../useVariants";

function NoBoard({ address, onRetry }: { address: Address; onRetry: () => void }) {
  const selfLaid = variants.value.filter((variant) => !variant.guaranteed);
  const kinds = [...stockedKinds(), ...selfLaid.map((variant) => nearest(variant, address.level))];
  return (
    <Empty icon="grid" title={t("result-no-stock")}>
      <p>{t("result-stocked")}</p>
      {kinds.map((kind) => (
        <LinkButton key={hrefOf(kind)} href={hrefOf({ ...kind, practice: true })}>
          {boardName(kind.variant ?? "", kind.level)}
          {kind.grade && `, ${gradeName(kind.grade).toLocaleLowerCase()}`}
        </LinkButton>
      ))}
      <Button kind="quiet" icon="restart" onClick={onRetry}>
        {t("result-restock")}
      </Button>
    </Empty>
  );
}

interface Props {
  address: Address;
  variant: Variant;
  level: Schemas["Level"];
}

function Practice({ address, variant, level }: Props) {
  const dealer = useMemo(() => new PracticeDealer(address, variant, level), []);
  const result = ({ game }: Session, { next, carryOn }: Onward) => {
    const timeMs = game.result?.time_ms ?? 0;
    const { bestMs, wasHelped } = dealer;
    return (
      <ResultCard
        status={game.status}
        badge={game.status === "won" && timeMs === bestMs ? t("result-practice-best") : undefined}
        note={wasHelped ? t("result-practice-helped") : t("result-practice")}
        figures={{
          [t("result-time")]: formatTime(timeMs),
          [t("result-moves")]: formatCount(game.seq),
          [t("result-device-best")]: bestMs && formatTime(bestMs),
        }}
      >
        <Button kind="primary" onClick={(event) => next(event.detail === 0)}>
          {t("result-next-game")}
        </Button>
        {game.status === "lost" && (
          <Button onClick={(event) => carryOn(event.detail === 0)}>{t("result-carry-on")}</Button>
        )}
        <LinkButton href={hrefOf({ ...address, practice: undefined })}>
          {t("result-play-ranked")}
        </LinkButton>
      </ResultCard>
    );
  };
  const stopped = (error: unknown, onRetry: () => void) =>
    error instanceof OutOfStock ? <NoBoard {...{ address, onRetry }} /> : undefined;
  return <Table {...{ address, dealer, result, stopped }} />;
}

export default function PracticePage() {
  const { params, query } = useRoute();
  const waiting = useVariants();
  if (waiting) return waiting;
  const named = {
    ...params,
    level: params.level ?? findVariant(params.variant ?? "")?.levels[0]?.name,
  };
  const address: Address = { ...parseAddress(named, { grade: query.grade }), practice: true };
  const [variant, level] = [findVariant(address.variant ?? ""), levelOf(address)];
  if (!variant || !level) return <NotFound />;
  return (
    <div class="play">
      <Picker address={address} />
      <Practice key={hrefOf(address)} {...{ address, variant, level }} />
    </div>
  );
}
