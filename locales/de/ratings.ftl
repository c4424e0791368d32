### Model-written.

command-morris-leaderboard = Die Wertungen dieses Servers, die besten zuerst
command-morris-stats = Wertung und Ergebnisse einer Person

rating-provisional = { $rating }?
rating-provisional-note = -# Eine Wertung mit ? ist vorläufig: Sie beruht auf wenigen oder alten Partien.
rating-challenge = Diese Partie wird **gewertet**.
rating-change = { $player } { $before } → **{ $after }** ({ $difference })
rating-changes = Wertungen: { $changes }
rating-waived = Die Wertungen bleiben, wie sie sind. Eine so kurze Partie zählt für dieselben zwei dreimal am Tag, und nie, wenn sich jemand löschen lässt.
rating-games = { $games ->
        [one] 1 gewertete Partie
       *[other] { $games } gewertete Partien
    }

leaderboard-title = ## Rangliste
leaderboard-row = `{ $rank }.` **{ $rating }** { $player } · { rating-games }
leaderboard-page = Seite { $page } von { $pages }.
leaderboard-own = Du stehst mit { $rating } auf Platz { $rank } von { $players }.
leaderboard-provisional = -# Eine Wertung mit ? ist vorläufig und steht hinter den gefestigten.
leaderboard-empty = Hier hat noch niemand eine gewertete Partie beendet. Starte eine mit `/morris challenge rated:True`.
leaderboard-no-server = Jeder Server hat eigene Wertungen, also ruf die Rangliste auf einem Server auf.
button-previous = Zurück
button-next = Weiter

stats-title = ## Statistik: { $player }
stats-rating = Wertung hier: **{ $rating }** ({ rating-games }), Platz { $rank } von { $players }.
stats-unrated = Noch keine gewerteten Partien auf diesem Server.
stats-tally = { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-tally-assisted = { $tally }, dazu { $games } mit Tipps oder Zugrücknahme gewonnen
stats-all = **Alle Partien:** { $tally }
stats-side = Mit { $side }: { $tally }
stats-people = Gegen Menschen: { $tally }
stats-level = Gegen { $computer }: { $tally }
stats-head-to-head = **Du gegen { $player }:** { $tally }
stats-never-met = Du hast hier noch keine Partie gegen { $player } beendet.
stats-none = Noch keine beendeten Partien.
stats-scope-own = -# Zählt deine Partien überall.
stats-scope-server = -# Zählt nur Partien auf diesem Server.
stats-scope-shared = -# Außerhalb eines Servers zählen nur eure Partien gegeneinander.
stats-chart-alt = { $name }, als Liniendiagramm: von { $first } auf { $last }. Tiefstwert { $lowest }, Höchstwert { $highest }.
button-share = Im Kanal teilen
stats-shared = **{ $player }** beim Mühlespiel. `/morris stats` zeigt deine eigene Karte.
stats-puzzles = Rätselwertung: **{ $rating }** · Im ersten Versuch gelöst: { $solved } · Längste Serie: { $best }
stats-accuracy = Genauigkeit: **{ $percent } %** in { $games ->
    [one] deiner letzten analysierten Partie
   *[other] deinen letzten { $games } analysierten Partien
}.
button-chart = { $name ->
    [rating] Wertung zeigen
    [steps] Stufen bei Adaptiv zeigen
    [puzzles] Rätselwertung zeigen
   *[accuracy] Genauigkeit zeigen
}
