import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { player } from "../state/player";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { SettingsDialog } from "./SettingsDialog";

type Section = [href: string, label: string, icon: IconName];

const SECTIONS: Section[] = [
  ["/", "Play", "grid"],
  ["/daily", "Daily", "calendar"],
  ["/campaign", "Campaign", "flag"],
  ["/races", "Races", "clock"],
  ["/leaderboards", "Leaderboards", "trophy"],
  ["/learn", "Learn", "learn"],
  ["/profile", "Profile", "chart"],
];

/** A wide screen reaches these from the leaderboards and the play page. */
const ONLY_IN_MENU: Section[] = [
  ["/players", "Players", "search"],
  ["/practice/tametsi/beginner", "Practice", "restart"],
];

const sectionOf = (path: string) => (path.split("/")[1] ?? "").replace(/^play$/, "");

function Links({ sections, onFollow }: { sections: Section[]; onFollow?: () => void }) {
  const section = sectionOf(useLocation().path);
  const name = player.value && !player.value.guest ? player.value.username : "Sign in";
  const links = [...sections, ["/account", name, "user"] as const];
  return links.map(([href, label, icon]) => (
    <a
      key={href}
      href={href}
      aria-current={sectionOf(href) === section ? "page" : undefined}
      onClick={onFollow}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </a>
  ));
}

export function Header() {
  const [open, setOpen] = useState<"menu" | "settings">();
  const close = () => setOpen(undefined);
  return (
    <header class="header">
      <a class="brand" href="/">
        <img src="/icon.svg" alt="" width={28} height={28} />
        Surefoot
      </a>
      <nav class="sections" aria-label="Main">
        <Links sections={SECTIONS} />
      </nav>
      <IconButton
        class="wide-only"
        icon="settings"
        label="Settings"
        onClick={() => setOpen("settings")}
      />
      <IconButton class="compact-only" icon="menu" label="Menu" onClick={() => setOpen("menu")} />
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && (
        <Dialog title="Surefoot" onClose={close}>
          <nav class="menu" aria-label="Menu">
            <Links sections={[...SECTIONS, ...ONLY_IN_MENU]} onFollow={close} />
          </nav>
          <Button icon="settings" onClick={() => setOpen("settings")}>
            Settings
          </Button>
        </Dialog>
      )}
    </header>
  );
}
