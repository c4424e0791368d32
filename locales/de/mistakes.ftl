review-you = { $side } (du)
review-button-own-mistakes = Deine Fehler durchgehen
review-button-mistakes = Die Fehler durchgehen
review-own-mistake = **Dein Fehler { $number } von { $count }**
review-mistake = **Fehler { $number } von { $count } von { $side }**
review-left = Aussicht für { $side }: vorher { $kept }, danach { $outlook }.
review-step = ▶ **Auf dem Brett, { $number } von { $total }:** { $played }
review-played-alt = Der Zug { $mv } ist als Fehler markiert.
review-find = Finde einen besseren Zug als { $mv }.
review-found = ✅ **{ $mv }** ist besser! Aussicht: { $outlook }.
button-try-again = Noch mal versuchen
review-button-better = Besseren Zug zeigen
review-button-why = Vorspielen ▶
review-button-next = Nächster Fehler
review-could-gain = { $side } konnte { $moves ->
    [one] sofort
   *[other] in { $moves } Zügen
} zwingend einen Stein gewinnen. Findest du, wie?
review-could-win = { $side } konnte { $moves ->
    [one] sofort
   *[other] in { $moves } Zügen
} zwingend die Partie gewinnen. Findest du, wie?
review-no-better = ❌ **{ $mv }** reicht nicht. Aussicht für { $side } danach: { $outlook }.
review-marks = -# Rauten markieren die Punkte, um die es geht.
review-button-lesson = Lektion: { $name }
review-button-practise = Weiter üben
review-nothing-to-practise = In deinen letzten fünf Partien gibt es keine Fehler mehr zu üben. `/morris play` startet eine neue, und `/morris puzzle` hat andere Aufgaben.
