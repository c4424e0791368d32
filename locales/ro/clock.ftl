### Model-written.

option-clock = Minute+increment, ca 5+3, sau zile pe mutare, ca 3d (implicit: fără ceas)
option-rated = Dacă partida contează pentru ratingul de pe acest server (implicit: nu)
refused-clock = Nu e un timp de joc valid. Scrie 5+3 pentru 5 minute (1–180) și încă 3 secunde pe mutare (0–180), sau 3d pentru 3 zile pe mutare (1–14). Merg și 10, 5 min sau 12h.
clock-minutes = { $minutes } min de jucător, plus { $increment } s pe mutare
clock-days = { $days ->
    [one] o zi pe mutare
    [few] { $days } zile pe mutare
   *[other] { $days } de zile pe mutare
    }
clock-hours = { $hours } h pe mutare
challenge-clock = ⏱️ Timp de joc: { $clock }.
clock-first-move = Partida se oprește { $when } dacă { $side } nu mută.
clock-running = { $side } rămâne fără timp { $when }.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **{ $side } câștigă:** { $winner }. { $loser } a rămas fără timp.
notice-reminder = Partida #{ $game }: { $player }, e rândul tău să muți. Joci cu { $opponent }.
notice-warning = Partida #{ $game }: { $player }, timpul tău de mutare expiră { $when }. Joci cu { $opponent }.
alert-begun = Partida #{ $game }: { $player }, partida ta cu { $opponent } a început.
alert-ended = Partida #{ $game }: { $player }, partida ta cu { $opponent } s-a încheiat. { $ending }
notice-no-board = O vezi cu `/morris board`.
