export function Questions() {
  return (
    <>
      <h2>Is a guess really never needed?</h2>
      <p>
        Not in Tametsi, No-guess, Tessera or Tentaizu. A solver finishes each board from its start,
        using only what you would see, and a separate checker confirms every step before the board
        is dealt. A level that you upload yourself may need a guess, and then says so first.
      </p>
      <h2>Is this the commercial game called Tametsi?</h2>
      <p>
        No, and it has no connection with it. Here the name stands for a set of rules: Minesweeper
        with <a href="/learn/variants">row and column totals</a>. That game’s level files can be
        played here, as <a href="/learn/tessera">Tessera</a>.
      </p>
      <h2>Do I need an account?</h2>
      <p>
        No. As a guest, your games and best times are kept for this browser. If you{" "}
        <a href="/account?mode=register">register</a>, they come with you, and your name enters the
        rankings.
      </p>
      <h2>Can I pause, or come back later?</h2>
      <p>
        Yes. <a href="/learn/practice">Pausing</a> stops the clock and makes the game unranked. A
        ranked game also waits for you, even after you close the page, but its clock runs on.
        Unfinished games are in your <a href="/profile?result=playing">history</a>.
      </p>
      <h2>When does the daily change?</h2>
      <p>
        At 00:00 UTC; the <a href="/daily">daily page</a> counts down in your own time. A first try
        that began before then is still ranked if you win it within the following hour.
      </p>
      <h2>Why can’t I see the mines of a daily that I lost?</h2>
      <p>
        Others are still playing it. Its mines and replays open once you win it, on any try, or when
        it closes.
      </p>
      <h2>Can the rankings be trusted?</h2>
      <p>
        The server holds the mines and the clock, and every row opens its replay. That rules out
        made-up times. It cannot rule out a solver run at a human pace, or a daily learnt under a
        second name.
      </p>
      <h2>Can I write a program that plays?</h2>
      <p>
        Yes. Everything this site does goes through <a href="/api/docs/">the public API</a>.
        Register the program as a bot, and it is ranked among other bots.
      </p>
    </>
  );
}
