### Model-written.

color = { $color ->
    [white] Weiß
   *[black] Schwarz
    }
level = { $level ->
    [beginner] Anfänger
    [adaptive] Adaptiv
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [perfect] Perfekt
   *[expert] Experte
    }
any-of = { $others } oder { $last }

played-place = { $side } hat auf { $to } gesetzt.
played-place-take = { $side } hat auf { $to } gesetzt, eine Mühle geschlossen und { $take } geschlagen.
played-slide = { $side } hat von { $from } nach { $to } gezogen.
played-slide-take = { $side } hat von { $from } nach { $to } gezogen, eine Mühle geschlossen und { $take } geschlagen.
played-fly = { $side } ist von { $from } nach { $to } gesprungen.
played-fly-take = { $side } ist von { $from } nach { $to } gesprungen, hat eine Mühle geschlossen und { $take } geschlagen.

illegal-game-over = Die Partie ist vorbei.
illegal-must-place = Gezogen wird erst, wenn alle Steine gesetzt sind. Nenne einen freien Punkt.
illegal-hand-empty = Du hast keinen Stein mehr zum Setzen. Zieh einen auf dem Brett.
illegal-occupied = { $point } ist besetzt.
illegal-not-own-piece = Du hast keinen Stein auf { $point }.
illegal-not-adjacent = { $to } liegt nicht neben { $from }. Steine ziehen einen Schritt entlang einer Linie, bis ihre Seite nur noch drei hat.
illegal-no-mill = { $point } schließt keine Mühle, schlägt also nichts.
illegal-must-take = { $point } schließt eine Mühle, also musst du einen Stein schlagen.
illegal-not-enemy-piece = Dein Gegner hat keinen Stein auf { $point }.
illegal-protected = { $point } steht in einer Mühle und ist geschützt, solange dein Gegner Steine außerhalb von Mühlen hat.
misread-not-a-move = Das ist kein Zug. Schreib d6 zum Setzen, d6-d5 zum Ziehen, und häng xb4 an, um einen Stein zu schlagen.
misread-too-long = Das ist zu lang für einen Zug: Erlaubt sind { $most } Zeichen.
misread-not-a-point = { $text } ist kein Punkt auf dem Brett.
misread-unreachable = Keiner deiner Steine steht neben { $point }.
misread-stuck = Dein Stein auf { $point } hat keinen freien Nachbarpunkt.
