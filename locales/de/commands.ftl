### Model-written.

command-morris = Spiele Mühle
command-morris-play = Spiele gegen den Computer
command-morris-challenge = Fordere eine bestimmte Person oder alle zu einer Partie heraus
command-morris-move = Gib einen Zug als Text ein
command-morris-board = Zeige das Brett einer Partie
command-morris-games = Zeige deine Partien und die anderen in diesem Kanal
command-morris-resign = Gib eine Partie auf
command-morris-draw = Biete ein Remis an oder nimm eins an
command-morris-rules = So wird gespielt
command-morris-help = Was dieser Bot kann
option-difficulty = Wie stark der Computer spielt (Standard: Adaptive, passt sich deiner Stärke an)
option-color = Deine Farbe; Weiß beginnt
option-private = Nur für dich sichtbar spielen, ohne etwas zu posten
option-opponent = Wen du herausforderst (ohne Angabe dürfen alle annehmen)
option-move = Zum Beispiel d6, d6-d5 oder d6-d5xb4, um einen Stein zu schlagen
option-game = Die Nummer der Partie (unnötig, wenn nur eine passt)
option-player = Wessen Partien (Standard: deine)
option-share = Allen im Kanal zeigen

page-rules =
    ## Mühle
    Jede Seite hat { page-pieces } Steine, Weiß beginnt. Drei deiner Steine auf einer Linie sind eine **Mühle**.

    1. **Setzen.** Ihr setzt abwechselnd einen Stein auf einen freien Punkt.
    2. **Schlagen.** Schließt dein Zug eine Mühle, schlägst du einen gegnerischen Stein. Ein Stein in einer Mühle ist sicher, außer alle Steine seiner Farbe stehen in Mühlen. Du darfst eine Mühle öffnen und wieder schließen.
    3. { page-slide }
    4. { page-fly }

    Du **gewinnst**, wenn dein Gegner nur noch zwei Steine hat oder nicht mehr ziehen kann.
    { page-draw }
page-pieces = { $variant ->
    [lasker] zehn
    [twelve] zwölf
   *[standard] neun
}
page-slide = { $variant ->
    [lasker] **Ziehen.** Statt zu setzen, und sobald alle deine Steine gesetzt sind, ziehst du einen Stein entlang einer Linie auf einen freien Nachbarpunkt.
   *[standard] **Ziehen.** Sind alle deine Steine gesetzt, ziehst du einen Stein entlang einer Linie auf einen freien Nachbarpunkt.
}
page-fly = { $variant ->
    [no-flying] **Kein Springen.** Auch mit drei Steinen ziehst du nur.
    [lasker] **Springen.** Hast du nur noch drei Steine und keinen auf der Hand, darfst du auf jeden freien Punkt springen.
   *[standard] **Springen.** Hast du nur noch drei Steine, darfst du auf jeden freien Punkt springen.
}
page-draw = { $variant ->
    [lasker] Nach 50 Zügen (25 pro Seite) ohne Schlagen oder Setzen ist die Partie **remis**.
   *[standard] Nach 50 Zügen (25 pro Seite) ohne Schlagen ist die Partie **remis**. Gezählt wird, sobald alle Steine gesetzt sind.
}
page-rules-alt = Vier Bretter: Ein Stein wird gesetzt, eine Mühle aus drei Steinen in einer Reihe schlägt einen Stein, ein Stein zieht auf den Nachbarpunkt, und ein Stein springt über das Brett.
help-privacy-policy = Datenschutzerklärung: <{ $link }>

page-mills = Auch die Linien quer über die Quadrate bilden Mühlen. Die Ecken verschiedener Quadrate sind nicht verbunden.
page-mills-alt = Das ganze Brett. a7, d7 und g7 sind eine Mühle, ebenso a4, b4 und c4 quer über die Quadrate. Die Ecken e3, f2 und g1 sind nicht verbunden und keine Mühle.
button-rules-moves = Die vier Züge zeigen
button-rules-board = Das Brett zeigen
