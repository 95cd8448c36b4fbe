import type { ComponentChildren } from "preact";
import type { Position } from "../../board/model";
import { Lights } from "../../coach/Lights";
import { t } from "../../lib/words";
import { Button, IconButton } from "../../ui/Button";
import type { Slide } from "./explanation";

interface Props {
  slides: Slide[];
  at: number;
  onGo: (at: number) => void;
  position: Position;
  heading: ComponentChildren;
  /** Names the way on from the first slide. */
  invitation?: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function Slides({ slides, at, onGo, position, heading, invitation, children }: Props) {
  const [slide, last] = [slides[at], slides.length - 1];
  const isInviting = invitation && at === 0;
  return (
    <>
      <div class="train-words" role="status">
        {heading}
        {slide && (
          <p>
            {slide.text}{" "}
            <Lights lit={slide.lit} position={position} turned={false} sides={slide.sides} />
          </p>
        )}
      </div>
      <div class="train-actions">
        {last > 0 && (
          <div class="train-links numeric">
            {!isInviting && (
              <>
                <IconButton
                  icon="left"
                  label={t("train-step-previous")}
                  aria-disabled={at === 0}
                  onClick={() => onGo(Math.max(0, at - 1))}
                />
                {t("train-out-of", { count: at + 1, total: last + 1 })}
              </>
            )}
            {/* One element in both forms, so that it keeps the focus. */}
            <Button
              key="onward"
              kind={isInviting ? "plain" : "quiet"}
              class={isInviting ? "" : "icon-only"}
              icon={isInviting ? "hint" : "right"}
              aria-label={isInviting ? undefined : t("train-step-next")}
              aria-disabled={at === last}
              onClick={() => onGo(Math.min(last, at + 1))}
            >
              {isInviting && invitation}
            </Button>
          </div>
        )}
        {children}
      </div>
    </>
  );
}
