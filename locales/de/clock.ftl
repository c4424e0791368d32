### Model-written.

option-clock = Minuten+Zuschlag wie 5+3 oder Tage pro Zug wie 3d (Standard: ohne Uhr)
option-rated = Ob die Partie für die Wertung dieses Servers zählt (Standard: nein)
refused-clock = Das ist keine Bedenkzeit. Schreib 5+3 für 5 Minuten (1 bis 180) plus 3 Sekunden pro Zug (0 bis 180) oder 3d für 3 Tage pro Zug (1 bis 14). 10, 5 min und 12h gehen auch.
clock-minutes = je { $minutes } Min., plus { $increment } Sek. pro Zug
clock-days = { $days ->
    [one] 1 Tag pro Zug
   *[other] { $days } Tage pro Zug
    }
clock-hours = { $hours } Stunden pro Zug
challenge-clock = ⏱️ Bedenkzeit: { $clock }.
clock-first-move = Die Partie wird { $when } abgebrochen, wenn { $side } nicht zieht.
clock-running = Die Zeit für { $side } läuft { $when } ab.
clock-both = ⏱️ { $clock } · ⚪ { $white } · ⚫ { $black }
end-time = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } hat die Zeit überschritten.
notice-reminder = Partie #{ $game }: { $player }, du bist dran. Dein Gegner: { $opponent }.
notice-warning = Partie #{ $game }: { $player }, deine Bedenkzeit läuft { $when } ab. Dein Gegner: { $opponent }.
alert-begun = Partie #{ $game }: { $player }, deine Partie gegen { $opponent } hat begonnen.
alert-ended = Partie #{ $game }: { $player }, deine Partie gegen { $opponent } ist zu Ende. { $ending }
notice-no-board = `/morris board` zeigt die Partie.
