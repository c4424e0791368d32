### Model-written.

command-morris-export = Kérd le a játszmalapot, hogy megőrizd vagy más programban megnyisd
command-morris-import = Illeszd be egy máshol játszott játszma lapját visszajátszáshoz és elemzéshez

export-ready = Játszma #{ $game }, játszmalap:
export-too-long = Játszma #{ $game }: a játszmalap túl hosszú a kiíráshoz, fájlt pedig itt nem csatolhatok. Kérd el privátban.

import-title = Játszma importálása
import-label = A játszmalap, vagy csak a lépések
import-example = 1. d6 f4 2. d7 b4 3. d5xb4
import-done = Játszma #{ $game }: importálva, csak neked, és nem értékelt.
import-dropped = Az utolsó { $most } importált játszmádat őrzöm meg, ezért ez kiesett: #{ $game }.
import-several = Ebben a szövegben { $count } játszma van. Egyszerre csak egyet importálj.
import-no-moves = Ezen a játszmalapon nincs lépés.

end-recorded-win = 🏆 **{ $side } nyert:** { $winner }, a játszmalap szerint.
end-recorded-draw = 🤝 **Döntetlen** a játszmalap szerint.
end-unrecorded = A játszmalap itt véget ér, eredmény nélkül.
record-past-draw = A mi szabályaink szerint ez a játszma { $most } levétel nélküli lépés után döntetlen lett ({ $number }. lépés). Így is megmarad az egész.

record-at-line = Sor { $line }: { $problem }
record-in-game = Játszma { $game }, { $line }. sor: { $problem }
record-bad-move = { $number }. lépés ({ $side }), „{ $text }”: { $reason }
record-which-piece = Több korong is léphet ide ({ $point }), ezért a játszmalapon szerepelnie kell, melyik: { $choices }.
record-no-target = A játszmalapról nem derül ki, hová lép a korong innen: { $point }.
record-off-board = Nincs ilyen pont a táblán: { $text }. Csak a 24 pontos malomtáblán játszott játszmák olvashatók be.
record-misnumbered = A soron következő lépés száma { $expected }, de a játszmalapon ez áll: „{ $text }”. Hiányzik egy lépés, vagy eggyel több van.
record-bare-numbers = Ezek a számok lehetnek pontok, lépésszámok vagy másodpercek is. Írj koordinátákat (1. d6 f4), használd a PlayOK formáját (1. 5 14 2. 2 11), vagy legyen a két lépésoszlop fejléce „Fehér” és „Fekete”.
record-unknown-start = A játszma kezdőállását nem tudom beolvasni: „{ $text }”. Add meg FEN vagy Position címkében, ennek a botnak vagy a Sanmillnek a jelölésével.
record-fits-only = { $problem } A lépések viszont illenek ehhez a változathoz: { $name }. Ha erről van szó, írd föléjük: [Variant "{ $name }"]
record-contradiction = Ez a címke ellentmond egy korábbinak: „{ $text }”.
record-unknown-result = „{ $text }” nem eredmény. Írd így: 1-0, 0-1, 1/2-1/2 vagy *.
record-inferred-variant = A játszmalap szerint a szabályok neve „Custom”. A lépései alapján így olvasom be: { $name }. Ha ez téves, add meg a változatot a Variant címkében.
record-columns = Nem derül ki, melyik oszlopokban vannak a lépések. Legyen a fejlécük „Fehér” és „Fekete”, ebben a sorrendben, vagy töröld a többit.
record-white-missing = Fekete lépése előtt hiányzik Fehér { $number }. lépése.
record-variant = Ez egy „{ $text }” játszma. Csak a malom és a No flying, Lasker és Twelve változata olvasható be.
record-bad-tag = „{ $text }” nem érvényes címke. Például ilyen kell: [White "ada"].
record-unclosed = Ez a jel nincs lezárva: „{ $text }”.
record-unopened = Ez a jel nem zár le semmit: „{ $text }”.
record-wrong-result = A megadott eredmény { $text }, de a játszmalap többi része szerint { $actual }.
record-empty = Ebben a szövegben nincs játszma. Egy játszmalap így néz ki: 1. d6 f4 2. d7 b4 3. d5xb4
record-too-large = Ez a szöveg túl nagy: egy játszma legfeljebb { $most } KiB lehet.
record-too-many-moves = A játszma túl hosszú: a két félnek együtt legfeljebb { $most } lépése lehet.
record-too-many-tags = A játszmának túl sok címkéje van: legfeljebb { $most } lehet.
record-too-deep = A változatok túl mélyen ágyazódnak egymásba: legfeljebb { $most } szint lehet.
