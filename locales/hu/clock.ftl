### Model-written.

option-clock = Perc+bónusz, pl. 5+3, vagy nap lépésenként, pl. 3d (alapból: nincs óra)
option-rated = Beleszámítson-e a játszma a szerver értékszámaiba (alapból: nem)
refused-clock = Ez nem érvényes játékidő. Írd így: 5+3, azaz 5 perc (1–180) és lépésenként 3 másodperc bónusz (0–180), vagy 3d, azaz lépésenként 3 nap (1–14).
clock-minutes = fejenként { $minutes } perc, plusz lépésenként { $increment } mp
clock-days = lépésenként { $days } nap
challenge-clock = ⏱️ Játékidő: { $clock }.
clock-first-move = ⏱️ { $clock } · Ha { $side } nem teszi meg az első lépését, a játszma { $when } megszakad.
clock-running = ⏱️ { $clock } · { $side } ideje { $when } lejár.
clock-both = ⏱️ { $clock } · { $side } ideje { $when } lejár · { $other } ideje: { $left }.
end-time = 🏆 **{ $side } nyert:** { $winner }. { $loser } kifutott az időből.
notice-reminder = Játszma #{ $game }: { $player }, te jössz { $opponent } ellen.
notice-warning = Játszma #{ $game }: { $player }, { $when } lejár az időd { $opponent } ellen.
notice-no-board = A `/morris board` megmutatja.
