### Model-written.

course-title = **Strategie { $number } von { $total }: { $name }** · Stellung { $count } von { $most }
course-contents = Zu einer Lektion gehen
course-part-rules = Die Regeln, Lektion { $number }
course-part-strategy = Strategie, Lektion { $number }
course-finished = 🎓 **Du hast alle Lektionen geschafft.** Wiederhole, welche du magst, oder probier `/morris puzzle`.
button-next-position = Nächste Stellung

course-name = { $lesson ->
    [crossings] Die Kreuzungen
    [early-mill] Warum eine frühe Mühle verliert
    [double-threat] Doppeldrohungen beim Setzen
    [defence] Die Drohung sehen
    [forcing-moves] Zwingende Züge
    [last-placement] Den letzten Stein setzen
    [right-capture] Richtig schlagen
    [unstoppable-mill] Die unaufhaltsame Mühle
    [zugzwang] Zugzwang
    [shutting-in] Einsperren
    [running-mill] Zwickmühlen
    [sacrifice] Das Opfer
    [three-against-three] Drei gegen drei
    [against-three] Gegen springende Steine
   *[holding-with-three] Mit drei Steinen standhalten
}

course-idea = { $lesson ->
    [crossings] Die vier Punkte mit vier Nachbarn sind die Kreuzungen: b4, d6, f4 und d2. Ein Stein dort ist schwer einzusperren und blockiert zwei Linien.
    [early-mill] Du kannst hier eine Mühle schließen, und **das verliert**. Sie gewinnt einen Stein, drängt aber drei von deinen auf eine Linie, während dein Gegner die guten Punkte bekommt.
    [double-threat] Ein Stein kann zwei offene Linien auf einmal schaffen. Dein Gegner kann nur eine blockieren.
    [defence] Frag dich, was dein Gegner als Nächstes vorhat. Hier droht ein Plan, der einen Stein gewinnt, und ein Zug verhindert ihn.
    [forcing-moves] Eine Drohung muss blockiert werden und bringt dir so einen freien Zug. Stell eine auf, die eine Doppeldrohung vorbereitet und deren Abwehr deinem Gegner nichts nützt.
    [last-placement] Das ist dein letzter Stein auf der Hand. Von nun an kann nur noch ein Stein, der neben der Lücke steht, eine Mühle schließen oder blockieren.
    [right-capture] Die Mühle zu schließen ist erst der halbe Zug. Schlag den Stein, den dein Gegner für eine Mühle braucht, oder den, der deiner nächsten im Weg steht.
    [unstoppable-mill] Sobald gezogen wird, reicht eine einzige Drohung, wenn kein gegnerischer Stein neben der Lücke steht. Auch wer eine eigene Mühle öffnet, droht so.
    [zugzwang] Niemand darf aussetzen. Gibt jeder Zug deines Gegners etwas preis, brauchst du keine Drohung: Verbau ihm den letzten harmlosen Zug.
    [shutting-in] Wer nicht ziehen kann, hat verloren, egal mit wie vielen Steinen. Schließe die letzten Ausgänge und halte sie geschlossen.
    [running-mill] Ein Stein, der mit demselben Schritt eine Mühle verlässt und eine andere schließt, schlägt mit jedem Zug einen Stein. Bau so eine Zwickmühle.
    [sacrifice] Blockieren ist keine Pflicht. Lass deinen Gegner eine Mühle schließen, wenn dein eigener Angriff mehr gewinnt.
    [three-against-three] Beide Seiten springen, und die erste Mühle gewinnt. Zwing deinen Gegner mit Drohungen zum Blockieren, bis ein Zug doppelt droht.
    [against-three] Wer springt, kann jede einzelne Mühle blockieren und die eigene von überall schließen. Du brauchst zwei Drohungen zugleich.
   *[holding-with-three] Mit drei Steinen beendet eine gegnerische Mühle die Partie. Aber du springst und erreichst so immer den Punkt, auf den es ankommt.
}

course-moral = { $lesson ->
    [crossings] Am Anfang ist eine Kreuzung meist mehr wert als eine Drohung. Wer sie dem Gegner überlässt, dem geht später der Platz aus.
    [early-mill] In der Eröffnung ist Raum mehr wert als ein Stein. Die offene Mühle läuft dir nicht weg, oder dein Gegner braucht einen Zug, um sie zu blockieren.
    [double-threat] Such einen freien Punkt, an dem sich zwei deiner halboffenen Linien kreuzen.
    [defence] Eine Doppeldrohung musst du verhindern, bevor sie entsteht: Besetze ihren Punkt, oder lenke das Spiel mit einer Drohung woandershin.
    [forcing-moves] Schau vor einer Drohung, wo der blockierende Stein stehen wird. Er darf nicht selbst etwas drohen.
    [last-placement] Setz deinen letzten Stein mit Blick auf die Züge danach: Zähl nach, wer jede Lücke zuerst erreicht.
    [right-capture] Schau zuerst, was dein Gegner als Nächstes schließen könnte, und dann, welcher Stein dich blockiert.
    [unstoppable-mill] Zähl die Schritte bis zur Lücke. Bist du näher, gehört die Mühle dir.
    [zugzwang] Hat dein Gegner wenig Platz, zähl seine Züge, bevor du nach Mühlen suchst.
    [shutting-in] Blockiere mit dem Stein, der hinter sich nichts freigibt.
    [running-mill] Zwei Linien nebeneinander und ein Stein, der dazwischen pendelt, sind fast allem überlegen.
    [sacrifice] Prüf vor dem Verteidigen, ob deine Drohungen schneller sind oder den Verlust eines beliebigen Steins überstehen.
    [three-against-three] Jedes Blockieren holt einen Stein aus seiner Linie. Wähl die Drohung, deren Abwehr deinem Gegner nichts nützt.
    [against-three] Bereite zwei offene Mühlen vor, bevor du deinen Gegner auf drei Steine bringst.
   *[holding-with-three] Verhindere eine Doppeldrohung, bevor sie entsteht, oder antworte mit einer eigenen Drohung, die blockiert werden muss.
}
