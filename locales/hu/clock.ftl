### Model-written.

option-clock = Perc+bónusz, pl. 5+3, vagy nap lépésenként, pl. 3d (alapból: nincs óra)
option-rated = Beleszámítson-e a játszma a szerver értékszámaiba (alapból: nem)
refused-clock = Ez nem érvényes játékidő. Írd így: 5+3, azaz 5 perc (1–180) és lépésenként 3 másodperc bónusz (0–180), vagy 3d, azaz lépésenként 3 nap (1–14). Ez is jó: 10, 5 perc vagy 12h.
clock-minutes = fejenként { $minutes } perc, plusz lépésenként { $increment } mp
clock-days = lépésenként { $days } nap
clock-hours = lépésenként { $hours } óra
challenge-clock = ⏱️ Játékidő: { $clock }.
clock-first-move = A játszma { $when } megszakad, ha { $side } nem lép.
clock-running = { $side } ideje { $when } lejár.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **{ $side } nyert:** { $winner }. { $loser } kifutott az időből.
notice-reminder = Játszma #{ $game }: { $player }, te jössz { $opponent } ellen.
notice-warning = Játszma #{ $game }: { $player }, { $when } lejár az időd { $opponent } ellen.
alert-begun = Játszma #{ $game }: { $player }, elkezdődött a játszmád { $opponent } ellen.
alert-ended = Játszma #{ $game }: { $player }, véget ért a játszmád { $opponent } ellen. { $ending }
notice-no-board = A `/morris board` megmutatja.
