const UNRANKED: Record<string, string> = {
  custom: "Custom sizes are not ranked.",
  own_layout: "Your own boards are not ranked.",
  shared: "Shared boards are not ranked.",
  past_daily: "Past dailies are not ranked.",
  second_try: "Only the first try at a daily is ranked.",
  hint: "Games with a hint are not ranked.",
  not_won: "Only wins are ranked.",
  after_close: "Not ranked: the daily closed before this win.",
  low_bbbv: "Not ranked: this board’s 3BV is under the level’s minimum.",
  held: "So fast that staff will review it before it is ranked.",
  rejected: "Not ranked: staff rejected this win after a review.",
  voided: "Not ranked: staff voided this score.",
  paused: "Games that were paused are not ranked.",
  carried_on: "Games carried on after a loss are not ranked.",
  race: "Races are not ranked.",
  collection: "Campaign and collection boards are not ranked.",
  clock_stepped: "Not ranked: the server’s clock was set back during this game.",
};

/** Why a game is not ranked, as a sentence. */
export const whyUnranked = (reason: string) => UNRANKED[reason] ?? "This game is not ranked.";
