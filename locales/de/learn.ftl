command-morris-learn = Lerne die Regeln in fünf Minuten und danach Strategie, Stellung für Stellung
learn-offer = Neu bei Mühle? Ein paar Stellungen bringen dir alles bei. Deine Partie wartet.
button-learn = In 5 Minuten lernen
button-next-lesson = Nächste Lektion
button-skip-lesson = Lektion überspringen
button-play-beginner = Gegen Anfänger spielen
learn-title = **Lektion { $number } von { $total }: { $name }**
learn-turn = -# Du spielst Weiß: { $task }
learn-again = ✅ { $played }
    { "" }**Schließe jetzt wieder eine Mühle.**

learn-name = { $lesson ->
    [place] Setzen
    [mill] Eine Mühle
    [protected] Geschützte Steine
    [slide] Ziehen
    [block] Blockieren
    [double-mill] Die Zwickmühle
    [fly] Springen
    [win-by-taking] Sieg durch Schlagen
   *[win-by-blocking] Sieg durch Einsperren
    }

learn-task = { $lesson ->
    [place] Jede Seite hat neun Steine, die ihr abwechselnd setzt. Jede Taste unten ist ein Punkt des Bretts. **Setze einen Stein auf einen Punkt mit vier Nachbarn.**
    [mill] Drei deiner Steine auf einer Linie sind eine Mühle, und wer sie schließt, schlägt einen gegnerischen Stein. **Schließe eine Mühle und schlag dann einen Stein.**
    [protected] Steine in einer Mühle sind sicher, solange andere außerhalb stehen. Schwarz droht eine zweite Mühle. **Schließe deine und schlag so, dass daraus nichts wird.**
    [slide] Sind alle gesetzt, zieht ein Stein entlang einer Linie auf den nächsten freien Punkt. **Zieh in eine Mühle.**
    [block] Schau vor jedem Zug, was dein Gegner droht. **Hindere Schwarz daran, eine Mühle zu schließen.**
    [double-mill] Hier kann ein Stein eine Mühle verlassen und im selben Zug eine andere schließen. **Finde diesen Zug.**
    [fly] Wer nur noch drei Steine hat, springt auf jeden freien Punkt. **Spring in eine Mühle.**
    [win-by-taking] Wer nur noch zwei Steine hat, hat verloren. Schwarz hat drei. **Gewinne jetzt.**
   *[win-by-blocking] Auch wer nicht ziehen kann, hat verloren. **Lass Schwarz keinen Zug.**
    }

learn-wrong = { $lesson ->
    [place] Dieser Punkt hat weniger als vier Nachbarn. Schau auf die Seitenmitten des mittleren Quadrats.
    [mill] Das ist keine Mühle: Alle drei müssen auf einer gezeichneten Linie stehen, und Ecken sind nicht verbunden. Schau auf d7 und d6.
    [protected] Schließe deine Mühle auf f2 und schlag einen der beiden Steine, die auf b2 zielen.
    [slide] Das schließt keine Mühle. Welcher Stein erreicht g7?
    [block] Schwarz hatte zwei in einer Reihe und einen dritten Stein neben der Lücke auf d6.
    [double-mill] Das schließt keine Mühle. Versuch es mit dem Stein, der zwischen d7 und d6 pendeln kann.
    [fly] Das schließt keine Mühle. Lass die beiden Steine auf ihrer Linie und hol den dritten.
    [win-by-taking] Schwarz hat noch drei Steine. Schließe die Mühle auf f2.
   *[win-by-blocking] Schwarz kann noch ziehen. Den schwarzen Steinen steht nur d1 offen.
    }

learn-solved = { $lesson ->
    [place] Diese vier Punkte lassen einem Stein am meisten Platz und sind deshalb ein guter Anfang.
    [mill] Auch die Linien quer über die Quadrate zählen. Ein geschlagener Stein kommt nie zurück.
    [protected] a1, d1 und g1 waren in ihrer Mühle sicher. Schlag von den übrigen den gefährlichsten.
    [slide] Du darfst eine Mühle auch öffnen und im nächsten Zug wieder schließen.
    [block] Ein Stein in der Lücke verhindert die Mühle, solange er dort bleibt.
    [double-mill] Das ist eine Zwickmühle: Sie schlägt mit jedem Zug einen Stein und gewinnt meistens.
    [fly] Auch drei Steine können gefährlich sein. Pass also auf, wenn dein Gegner springt.
    [win-by-taking] Zwei Steine ergeben keine Mühle, also ist die Partie zu Ende.
   *[win-by-blocking] Schwarz ist eingesperrt, und du kennst das ganze Spiel! Eine Regel noch: 50 Züge ohne Schlagen sind remis.
    }
