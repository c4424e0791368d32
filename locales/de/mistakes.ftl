review-you = { $side } (du)
review-button-own-mistakes = Deine Fehler durchgehen
review-button-mistakes = Die Fehler durchgehen
review-own-mistake = **Dein Fehler { $number } von { $count }**
review-mistake = **Fehler { $number } von { $count } von { $side }**
review-left = Aussicht für { $side } danach: { $outlook }.
review-step = ▶ **Auf dem Brett, { $number } von { $total }:** { $played }
review-played-alt = Der Zug { $mv } ist als Fehler markiert.
review-find = Finde einen besseren Zug als { $mv }.
review-found = ✅ **{ $mv }** ist besser! Aussicht: { $outlook }.
button-try-again = Noch mal versuchen
review-button-better = Besseren Zug zeigen
review-button-why = Vorspielen ▶
review-button-next = Nächster Fehler
fault-leaves-open = lässt { $point } offen, und { $side } schließt dort eine Mühle.
fault-misses-mill = verpasst die Mühle, die sich auf { $point } schließen ließe.
fault-wrong-piece = schlägt { $point }, doch { $better } zu schlagen ist stärker.
fault-loses = lässt { $side } { $moves ->
    [one] mit dem nächsten Zug
   *[other] gegen jede Verteidigung in höchstens { $moves } Zügen
    } gewinnen.
fault-misses-win = verpasst einen Sieg { $moves ->
    [one] in einem Zug
   *[other] in höchstens { $moves } Zügen
    }.
fault-double-threat = erlaubt { $mv }, was Mühlen auf { $first } und auf { $second } droht.
fault-loses-piece = kostet einen Stein: Im besten Spiel, das ich finde, schlägt { $side } { $moves ->
    [one] sofort
   *[other] in { $moves } Zügen
    } einen.
fault-hemmed-in = engt { $side } ein: Das beste Spiel, das ich finde, lässt nur { $moves ->
    [one] einen Zug
   *[other] { $moves } Züge
    } zur Wahl.
fault-yields = überlässt { $side } den Punkt { $point }, den der bessere Zug besetzt.
fault-cramped = kostet Raum: Nach dem besten Spiel, das ich finde, stehen die freien Schritte für { $side } { $own } zu { $theirs }.
fault-ends-game = beendet die Partie, obwohl ein anderer Zug mehr erhalten hätte.
fault-deep = richtet Schaden an, der sich erst viele Züge später zeigt. Die beste Antwort, die ich finde, ist { $mv }.
