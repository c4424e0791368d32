### Model-written.

picture-computer = Computer
picture-move = Zug { $number }
picture-per-move = { $clock }/Zug
picture-won = { $side } gewinnt
picture-drawn = Remis
picture-no-result = Kein Ergebnis
picture-evaluation = Wer besser stand
picture-evaluation-caption = Zug für Zug; höher ist besser für Weiß
picture-grid = Die Ergebnisse gegeneinander
picture-crosstable = Ergebnis je Runde, darunter die Nummer des Gegners
picture-bracket = K.-o.-System: Sieger rücken nach rechts
card-caption = Mühle
card-won = Gewonnen
card-drawn = Remis
card-lost = Verloren
card-helped = Siege mit Hilfe
card-rating = Wertung
card-place = Platz
card-step = Adaptiv-Stufe
card-tournaments = Turniersiege
card-rated-games = Gewertete Partien
card-adaptive-games = Partien gegen Adaptiv
