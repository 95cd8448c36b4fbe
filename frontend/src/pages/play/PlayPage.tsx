import { Loading } from "../../ui/States";

export function PlayPage() {
  return <Loading />;
}
