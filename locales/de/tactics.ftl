### Model-written.

idea = { $name ->
    [open-mill] Eine offene Mühle
    [double-threat] Doppeldrohung
    [unstoppable-mill] Unaufhaltsame Mühle
    [running-mill] Zwickmühle
    [blockade] Blockade
    [sacrifice] Opfer
    [right-capture] Richtig schlagen
    [only-defence] Die einzige Verteidigung
   *[flying] Springen
}

fault-allows = { $name ->
    [open-mill] lässt **eine Mühle offen**.
    [double-threat] erlaubt **eine Doppeldrohung**.
    [unstoppable-mill] erlaubt **eine unaufhaltsame Mühle**.
    [running-mill] erlaubt **eine Zwickmühle**.
    [blockade] erlaubt **eine Blockade**.
    [sacrifice] erlaubt **ein Opfer**.
    [right-capture] schlägt **den falschen Stein**.
   *[flying] erlaubt **einen Sprungangriff**.
}
fault-leads-to = { $name ->
    [open-mill] führt zu **einer offenen Mühle**.
    [double-threat] führt zu **einer Doppeldrohung**.
    [unstoppable-mill] führt zu **einer unaufhaltsamen Mühle**.
    [running-mill] führt zu **einer Zwickmühle**.
    [blockade] führt zu **einer Blockade**.
    [sacrifice] führt zu **einem Opfer**.
    [right-capture] schlägt **den falschen Stein**.
   *[flying] führt zu **einem Sprungangriff**.
}
fault-misses = { $name ->
    [open-mill] verpasst **eine offene Mühle**.
    [double-threat] verpasst **eine Doppeldrohung**.
    [unstoppable-mill] verpasst **eine unaufhaltsame Mühle**.
    [running-mill] verpasst **eine Zwickmühle**.
    [blockade] verpasst **eine Blockade**.
    [sacrifice] verpasst **ein Opfer**.
    [right-capture] schlägt **den falschen Stein**.
   *[flying] verpasst **einen Sprungangriff**.
}

pattern-mill = { $side } schließt auf { $point } eine Mühle.
pattern-capture = Zu schlagen ist der Stein auf { $point }.
pattern-capture-stops = Der Schlag auf { $first } verhindert die Mühle von { $loser } auf { $second }.
pattern-double-threat = Mit { $mv } droht { $side } Mühlen auf { $first } und auf { $second }, und nur eine lässt sich blockieren.
pattern-unstoppable = Mit { $mv } droht { $side } eine Mühle auf { $point }, und kein Stein von { $loser } kommt rechtzeitig dorthin.
pattern-zugzwang = Nach { $mv } muss { $loser } ziehen, und jeder Zug gibt etwas preis. Wird { $point } frei, schließt sich dort eine Mühle.
pattern-running-mill = { $side } bekommt einen Stein, der zwischen { $first } und { $second } pendelt und mit jedem Zug eine Mühle schließt.
pattern-sacrifice = { $side } lässt den Stein auf { $first } schlagen und bekommt dafür mehr zurück, zuletzt auf { $second }.
pattern-gives-up = { $side } lässt den Stein auf { $point } schlagen.
pattern-blocked = { $side } sperrt alle Steine von { $loser } ein, bis keiner mehr ziehen kann.
pattern-shut-in = { $side } sperrt die Steine von { $loser } ein, bis nur noch ein Zug bleibt.

tactic-line = Die Zugfolge ist **{ $moves }**.
tactic-wins-game = Nach **{ $moves }** hat { $side } die Partie gewonnen.
tactic-wins-pieces = Nach **{ $moves }** hat { $side } { $count ->
    [one] einen Stein
   *[other] { $count } Steine
} gewonnen.
alt-marks = Mit Rauten markiert: { $points }.
