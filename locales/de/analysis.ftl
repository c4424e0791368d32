command-morris-analyse = Probiere Züge auf einem privaten Brett aus und sieh, was jeder wert ist
option-position = Eine Ausgangsstellung, in der Notation dieses Bots oder als FEN von Sanmill
analysis-title = **Analysebrett**
analysis-best = Beste Züge für { $side }:
analysis-turn = **{ $side } am Zug:** { $task }
analysis-menu = -# Du ziehst für beide Seiten. Unter ⋯ nimmst du Züge zurück oder spielst gegen den Computer weiter.
analysis-won = 🏆 **{ $side } gewinnt.**
analysis-withheld = Dieses Brett ist höchstens zwei Züge von einer laufenden Partie zwischen Menschen entfernt, deshalb sage ich jetzt nichts dazu. Frag noch mal, wenn jene Partie weiter ist.
turn-computer-withheld = **{ $side } am Zug:** { $player } wartet, denn dieses Brett ist höchstens zwei Züge von einer laufenden Partie zwischen Menschen entfernt. Der Zug folgt, sobald jene Partie weiter ist.
analysis-game-or-position = Gib entweder `game` oder `position` an, nicht beides.
button-analyse = Analysebrett
button-take-back = ◀ Zurücknehmen
button-keypad = Tastenfeld
button-play-on = Gegen den Computer weiterspielen
challenge-set-up-by-lot = Die Partie beginnt in der gezeigten Stellung, { $first } ist am Zug. Die Farben werden ausgelost.
challenge-set-up-color = Die Partie beginnt in der gezeigten Stellung, { $first } ist am Zug. Der Herausforderer spielt { $side }.
position-unreadable = Diese Stellung kann ich nicht lesen. Schreib die Reihen von 7 bis 1 mit W, B und Punkten, dann wer zieht (w oder b), die Steine auf der Hand von Weiß und Schwarz und den 50-Züge-Zähler. Der Anfang ist `{ $position }`. Ein FEN von Sanmill geht auch.
position-impossible = Diese Stellung ist unmöglich: { $reason }.
position-miscounted = Die Zahl der Steine passt nicht zum Brett
position-capture-due = Ein Stein muss noch geschlagen werden. Gib die Stellung vor dem Zug oder nach dem Schlagen an
position-too-many = Eine Seite hat auf dem Brett und auf der Hand zusammen mehr als { $most } Steine
position-count-too-high = Der 50-Züge-Zähler liegt über 50
position-count-while-placing = Der 50-Züge-Zähler muss 0 sein, solange Steine auf der Hand sind
position-over = In dieser Stellung ist die Partie schon zu Ende.
position-not-rated = Eine Partie aus einer aufgebauten Stellung kann nicht gewertet werden. Lass `rated` oder `position` weg.
position-unsolved = Keine Partie ab dem leeren Brett hat solche Steinzahlen auf der Hand, deshalb fehlt die Stellung in der Lösung von Perfekt. Experte kann sie spielen.
analysis-of-game = **Analyse von Partie #{ $game }** · Zug { $number } von { $total }
analysis-side-line = **Analyse von Partie #{ $game }** · Nebenvariante nach Zug { $number }: { $moves }
analysis-next = In der Partie folgte **{ $mv }**.
analysis-line = Beste Zugfolge: { $moves }
analysis-wins-in = { $moves ->
    [one] gewinnt sofort
   *[other] gewinnt in { $moves } Zügen
}
analysis-pitfalls = { $outlook }; Antworten, die verlieren: { $count } von { $total }
analysis-trickiest = Von den Remiszügen lässt **{ $mv }** für { $side } die meisten Fehlgriffe offen.
analysis-legend = -# Im Bild heißt ✓ Sieg für { $side }, = Remis und ✕ Niederlage, alles bewiesen. Eine Zahl nennt die geschätzten Chancen in Prozent.
button-back-to-game = Zurück zur Partie
alt-winning = Gewinnzüge: { $moves }.
alt-drawing = Remiszüge: { $moves }.
alt-losing = Verlustzüge: { $moves }.
alt-estimated = Geschätzt: { $moves }.
