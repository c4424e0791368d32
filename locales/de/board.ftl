### Model-written.

player-computer = Computer ({ $level })
player-anyone = wer mag
board-title = **Partie #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Gewertet
board-hands = Auf der Hand: Weiß { $white }, Schwarz { $black }.
board-moved = -# Zu Partie #{ $game } gibt es eine neuere Nachricht. `/morris board` zeigt sie.
board-moved-to = -# Partie #{ $game } geht hier weiter: { $link }
board-snapshot = **{ $side } am Zug:** { $player }
    -# Eine Momentaufnahme: Sie wird nicht aktualisiert.

alt-pieces = Weiß: { $white }. Schwarz: { $black }.
alt-none = keine
alt-turn = { $side } am Zug.
alt-takeable = Eine Mühle ist geschlossen und darf { $points } schlagen.

turn = **{ $side } am Zug:** { $player }, { $task }
turn-computer = **{ $side } am Zug:** { $player } denkt nach…
task-place = tippe auf einen freien Punkt, um einen Stein zu setzen ({ $hand } auf der Hand).
task-slide = tippe auf den Zielpunkt oder zuerst auf den Stein.
task-fly = tippe auf einen beliebigen freien Punkt und den Stein, der dorthin springt, egal in welcher Reihenfolge.
task-brief-place = setz einen Stein.
task-brief-move = zieh einen Stein.
task-pick = tippe auf einen Zug: Er nennt deinen Stein und dann sein Ziel.
task-target = wohin soll der Stein auf { $from }? ↩ hebt die Auswahl auf.
task-source = welcher Stein soll nach { $to }: { $sources }? ↩ hebt die Auswahl auf.
task-take = { $to } schließt eine Mühle! Schlag einen der rot umrahmten Steine: Tippe auf seine rote Taste.
note-protected = Steine in einer Mühle ({ $points }) sind geschützt, solange andere außerhalb von Mühlen stehen.
note-all-in-mills = Alle gegnerischen Steine stehen in Mühlen, also darf jeder davon geschlagen werden.
note-flying = { $side } hat nur noch drei Steine und darf jetzt auf jeden freien Punkt springen.
note-count = { $variant ->
    [lasker] { $count } von { $most } Zügen ohne Schlagen oder Setzen. Bei { $most } endet die Partie remis.
   *[standard] { $count } von { $most } Zügen ohne Schlagen. Bei { $most } endet die Partie remis.
}

end-two-pieces = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } hat nur noch zwei Steine.
end-blocked = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } ist eingesperrt und kann nicht mehr ziehen.
end-resignation = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } hat aufgegeben.
end-fifty-moves = 🤝 **Remis:** 50 Züge ohne Schlagen.
end-agreement = 🤝 **Remis** durch Einigung.
end-voided = Von einem Admin **annulliert**: Diese Partie hat kein Ergebnis und zählt nicht.
end-abandoned = 🏆 **{ $side } gewinnt:** { $winner }. { $loser } hat zu lange nicht gezogen.
end-aborted = **Abgebrochen,** ohne Ergebnis: Die Partie endete, bevor beide Seiten gezogen hatten.
task-place-first = tippe auf einen freien Punkt, um deinen ersten Stein zu setzen. Drei in einer Reihe sind eine Mühle.
