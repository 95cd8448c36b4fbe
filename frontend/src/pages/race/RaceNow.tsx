import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { t } from "../../lib/words";
import { Button } from "../../ui/Button";
import { usePatientAction } from "./usePatientAction";

interface Props {
  kind: Pick<Schemas["Race"], "variant" | "level">;
  label?: string;
  isPrimary?: boolean;
}

/** Finds a rival, and goes to the race. */
export function RaceNow({ kind: { variant, level }, label, isPrimary }: Props) {
  const { route } = useLocation();
  const { run, patiently, isBusy, news } = usePatientAction();
  const enter = () =>
    run(async () => {
      const race = await patiently((signal) =>
        unwrap(api.POST("/api/v1/races/quick/", { body: { variant, level }, signal })),
      );
      route(`/races/${race.id}`);
    });
  return (
    <>
      <Button kind={isPrimary ? "primary" : undefined} disabled={isBusy} onClick={enter}>
        {label ?? t("race-now")}
      </Button>
      {news}
    </>
  );
}
