import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { siteName } from "../lib/dom";
import { accountLink } from "../lib/links";
import { t } from "../lib/words";
import { player } from "../state/player";
import { notedRace } from "../state/race";
import { logo } from "../state/site";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "./lazy";
import { SiteLinks } from "./SiteLinks";

const SettingsDialog = lazy(() => import("./SettingsDialog"), null);

/** Each door, and the first parts of the addresses that lie behind it, its own first. */
const DOORS = {
  play: ["", "play", "practice"],
  daily: ["daily"],
  puzzles: ["puzzles", "campaign", "designs", "workshop"],
  train: ["train", "learn"],
  race: ["races"],
  leaderboards: ["leaderboards", "players"],
};

/** Every board is played under /play, so the table says which door its own lies behind. */
export const doorOfBoard = signal<keyof typeof DOORS>("play");

const MENU: [href: string, label: string, icon: IconName][] = [
  ["/profile", "shell-profile", "chart"],
  ["/players", "shell-players", "search"],
  ["/learn", "shell-learn", "learn"],
];

export function Header() {
  const [open, setOpen] = useState<"menu" | "settings">();
  const close = () => setOpen(undefined);
  const first = useLocation().path.split("/")[1] ?? "";
  const section = first === "play" ? doorOfBoard.value : first;
  const name = player.value && !player.value.guest ? player.value.username : undefined;
  const account = (
    <a
      href={name ? "/account" : accountLink("signin")}
      aria-current={section === "account" ? "page" : undefined}
      onClick={close}
    >
      <Icon name="user" />
      <span>{name ? <bdi>{name}</bdi> : t("common-sign-in")}</span>
    </a>
  );
  return (
    <header class="header">
      <span class="brand">
        <img src={logo()} alt="" width={28} height={28} />
        <span>{siteName.value}</span>
      </span>
      <nav class="doors" aria-label={t("shell-main")}>
        {Object.entries(DOORS).map(([door, sections]) => (
          <a
            key={door}
            href={`/${sections[0]}`}
            aria-current={sections.includes(section) ? "page" : undefined}
            title={door === "race" && notedRace() ? t("shell-in-a-race") : undefined}
          >
            {t(`door-${door}`)}
          </a>
        ))}
      </nav>
      <div class="account-link wide-only">{account}</div>
      <IconButton icon="menu" label={t("shell-menu")} onClick={() => setOpen("menu")} />
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && (
        <Dialog title={siteName.value} onClose={close}>
          <nav class="menu" aria-label={t("shell-menu")}>
            {account}
            {MENU.map(([href, label, icon]) => (
              <a key={href} href={href} onClick={close}>
                <Icon name={icon} />
                <span>{t(label)}</span>
              </a>
            ))}
          </nav>
          <Button icon="settings" onClick={() => setOpen("settings")}>
            {t("shell-settings")}
          </Button>
          <SiteLinks onFollow={close} />
        </Dialog>
      )}
    </header>
  );
}
