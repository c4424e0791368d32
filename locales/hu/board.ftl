### Model-written.

player-computer = Gép ({ $level })
player-anyone = bárki
board-title = **Játszma #{ $game }** · ⚪ { $white } · ⚫ { $black }
board-rated = Értékelt
board-hands = Kézben: Fehér { $white }, Fekete { $black }.
board-moved = -# Játszma #{ $game }: van újabb üzenete. A `/morris board` megmutatja.
board-moved-to = -# Játszma #{ $game }: itt folytatódik: { $link }
board-snapshot = **{ $side } lép:** { $player }
    -# Pillanatkép: nem követi a játszmát.

alt-pieces = Fehér: { $white }. Fekete: { $black }.
alt-none = nincs
alt-turn = { $side } lép.
alt-takeable = Malom zárult, levehető: { $points }.

turn = **{ $side } lép:** { $player }, { $task }
turn-computer = **{ $side } lép:** { $player } gondolkodik…
task-place = koppints egy üres pontra a korong lerakásához (kézben: { $hand }).
task-slide = koppints a pontra, ahová lépnél, vagy előbb a korongra.
task-fly = koppints bármelyik üres pontra és az oda ugró korongra, tetszőleges sorrendben.
task-brief-place = rakj le egy korongot.
task-brief-move = lépj egy koronggal.
task-pick = koppints egy lépésre: előbb a korongod áll rajta, aztán a célja.
task-target = hová lépjen a korong innen: { $from }? A ↩ visszavonja.
task-source = melyik korong lépjen ide ({ $to }): { $sources }? A ↩ visszavonja.
task-take = { $to } malmot zár! Vedd le az egyik pirossal keretezett korongot: koppints a piros gombjára.
note-protected = A malomban álló korongok ({ $points }) védettek, amíg van malmon kívüli is.
note-all-in-mills = Az ellenfél minden korongja malomban áll, így bármelyik levehető.
note-flying = { $side } már csak három koronggal játszik, így bármelyik üres pontra ugorhat.
note-count = { $variant ->
    [lasker] { $count }/{ $most } lépés levétel és lerakás nélkül. { $most } lépésnél a játszma döntetlen.
   *[standard] { $count }/{ $most } lépés levétel nélkül. { $most } lépésnél a játszma döntetlen.
}

end-two-pieces = 🏆 **{ $side } nyert:** { $winner }. { $loser } két korongra fogyott.
end-blocked = 🏆 **{ $side } nyert:** { $winner }. { $loser } beszorult, nem tud lépni.
end-resignation = 🏆 **{ $side } nyert:** { $winner }. { $loser } feladta.
end-fifty-moves = 🤝 **Döntetlen:** 50 lépés levétel nélkül.
end-agreement = 🤝 **Döntetlen** megegyezéssel.
end-voided = Egy admin **érvénytelenítette**: a játszmának nincs eredménye, és nem számít bele semmibe.
end-abandoned = 🏆 **{ $side } nyert:** { $winner }. { $loser } túl sokáig nem lépett.
end-aborted = **Megszakadt,** eredmény nélkül: a játszma véget ért, mielőtt mindkét fél lépett volna.
task-place-first = koppints egy üres pontra az első korongod lerakásához. Három egy vonalban malmot alkot.
