import { useLayoutEffect, useState } from "preact/hooks";
import type { Reel } from "./reel";

/** A hidden tab gets no frames, and should not come back to a replay that went on without it. */
const LONGEST_FRAME_MS = 250;

export type Playback = ReturnType<typeof usePlayback>;

export function usePlayback(reel: Reel, firstCount: number) {
  const [spot, setSpot] = useState(() => reel.spotOf(firstCount));
  const [isRunning, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const count = reel.countAt(spot);
  const isAtEnd = spot >= reel.length;
  const isPlaying = isRunning && !isAtEnd;

  useLayoutEffect(() => {
    if (!isPlaying) return setRunning(false);
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const passed = Math.min(LONGEST_FRAME_MS, now - (last ?? now));
      last = now;
      setSpot((current) => Math.min(reel.length, current + passed * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);

  return {
    spot,
    count,
    speed,
    isPlaying,
    setSpeed,
    seek: setSpot,
    /** Pause with this many moves made. */
    stopAt(moves: number) {
      setRunning(false);
      setSpot(reel.spotOf(moves));
    },
    toggle() {
      if (isAtEnd) setSpot(0);
      setRunning(!isPlaying);
    },
  };
}
