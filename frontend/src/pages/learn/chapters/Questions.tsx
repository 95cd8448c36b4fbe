import { rich, t } from "../../../lib/words";

export function Questions() {
  return (
    <>
      <h2>{t("learn-faq-1-h2")}</h2>
      <p>{t("learn-faq-2-p")}</p>
      <h2>{t("learn-faq-3-h2")}</h2>
      <p>{rich("learn-faq-4-p", {}, { link: "/learn/variants", other: "/learn/tessera" })}</p>
      <h2>{t("learn-faq-5-h2")}</h2>
      <p>{rich("learn-faq-6-p", {}, { link: "/account?mode=register" })}</p>
      <h2>{t("learn-faq-7-h2")}</h2>
      <p>
        {rich("learn-faq-8-p", {}, { link: "/learn/practice", other: "/profile?result=playing" })}
      </p>
      <h2>{t("learn-faq-9-h2")}</h2>
      <p>{rich("learn-faq-10-p", {}, { link: "/daily" })}</p>
      <h2>{t("learn-faq-11-h2")}</h2>
      <p>{t("learn-faq-12-p")}</p>
      <h2>{t("learn-faq-13-h2")}</h2>
      <p>{t("learn-faq-14-p")}</p>
      <h2>{t("learn-faq-15-h2")}</h2>
      <p>{rich("learn-faq-16-p", {}, { link: "/api/docs/" })}</p>
    </>
  );
}
