tournament-crosstable-alt = Die Kreuztabelle der ersten { $count } von { $total }: je eine Zeile mit allen Ergebnissen, der Zeile des Gegners und der Summe.
tournament-crosstable-key = In der Kreuztabelle ist 3w1 ein Sieg mit Weiß gegen Zeile 3, 3b½ ein Remis mit Schwarz. + und - sind kampflos, * hat kein Ergebnis. Ein Ergebnis in [ ] zählt nicht. Ein Apostroph vor einem Namen verhindert, dass die Tabellenkalkulation ihn verändert.
tournament-bracket-alt = Der K.-o.-Baum für { $count } Spieler, mit Setzplätzen, Stand und Sieger jedes Duells. Runde { $round }:

results-bye = Freilos
results-player = Spieler { $number }
results-row = Zeile
results-place = Platz
results-name = Name
results-points = Punkte
results-round = Runde { $number }
results-against = Gegen { $number }
results-game = Partie { $number }
tournament-games-elsewhere = Für die Partien nutze diesen Befehl in { $channel }.
