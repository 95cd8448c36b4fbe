import { t } from "../lib/words";
import { site } from "../state/site";

/** The operator's. The menu has them too, since a page that is all board has no footer. */
export function SiteLinks({ onFollow }: { onFollow?: () => void }) {
  const { pages = [], links = [], contact_email } = site.value ?? {};
  const all = [
    ...pages.map(({ slug, title }) => ({ label: title, url: `/pages/${slug}` })),
    ...links,
    ...(contact_email ? [{ label: t("site-contact"), url: `mailto:${contact_email}` }] : []),
  ];
  if (!all.length) return null;
  return (
    <div class="site-links">
      {all.map(({ label, url }) => (
        <a href={url} onClick={onFollow}>
          {label}
        </a>
      ))}
    </div>
  );
}
